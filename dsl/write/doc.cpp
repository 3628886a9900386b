#include "dsl/write/doc.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dust {

Doc::Doc(double value) : kind_(std::isfinite(value) ? Kind::Literal : Kind::Null), text_(fmt::format("{}", value)) {}

Doc Doc::mapping(std::initializer_list<std::pair<std::string_view, Doc>> entries) {
    Doc doc(Kind::Mapping);
    for (const auto& [key, value] : entries) {
        doc[key] = value;
    }
    return doc;
}

Doc& Doc::operator[](std::string_view key) {
    kind_ = Kind::Mapping;
    const auto index = std::find(keys_.begin(), keys_.end(), key) - keys_.begin();
    if (index == std::ssize(keys_)) {
        keys_.emplace_back(key);
        items_.emplace_back();
    }
    return items_[index];
}

void Doc::set_unless_empty(std::string_view key, Doc value) {
    if (!value.items_.empty() || !value.text_.empty()) {
        (*this)[key] = std::move(value);
    }
}

}  // namespace dust
