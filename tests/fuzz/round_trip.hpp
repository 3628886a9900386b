#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "dsl/workspace/loader.hpp"
#include "dsl/write/writers.hpp"
#include "dsl/yaml/encoding.hpp"

namespace dust {

// So that a path in the input leads nowhere.
inline constexpr const char* kFuzzedFile = "/dev/null/input.yaml";

// Any bytes give documents or an InputError, and each document of the kind `Kind` reads back the same once written.
template <class Kind, class Write, class Same>
int check_round_trip(const std::uint8_t* data, std::size_t size, Write write, Same same) {
    std::vector<Kind> documents;
    try {
        DocumentLoader().load(decode(kFuzzedFile, {data, data + size}), [&](LoadedDocument& loaded) {
            if (auto* document = std::get_if<Kind>(&loaded)) {
                documents.push_back(std::move(*document));
            } else if (const auto* bad = std::get_if<BadDocument>(&loaded)) {
                bad->error.report();
            }
        });
    } catch (const InputError& error) {
        error.report();
    }
    for (const Kind& document : documents) {
        const std::string text = to_yaml_file(write(document));
        std::string complaint = "it differs\n";
        try {
            if (same(document, std::get<Kind>(DocumentLoader().load_all(decode(kFuzzedFile, text)).at(0)))) {
                continue;
            }
        } catch (const InputError& error) {
            complaint = error.report();
        }
        std::fprintf(stderr, "This does not read back: %s%s", complaint.c_str(), text.c_str());
        std::abort();
    }
    return 0;
}

}  // namespace dust
