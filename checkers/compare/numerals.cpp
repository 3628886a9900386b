#include "checkers/compare/numerals.hpp"

#include <cctype>
#include <cstdlib>

#include "dsl/lua/tokens.hpp"

namespace dust {

std::vector<Numeral> numerals_in(const std::string& code) {
    std::vector<Numeral> numerals;
    const char* read_to = code.data();
    for (const Token& token : tokenize(code)) {
        // One number, such as 2.5e-1, may be several tokens.
        const char* start = token.text.data();
        if (start >= read_to && std::isdigit(static_cast<unsigned char>(start[*start == '.' ? 1 : 0])) != 0) {
            char* end = nullptr;
            const double value = std::strtod(start, &end);
            numerals.push_back({{start, static_cast<std::size_t>(end - start)}, value});
            read_to = end;
        }
    }
    return numerals;
}

}  // namespace dust
