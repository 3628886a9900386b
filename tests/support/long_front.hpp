#pragma once

#include <string>

namespace dust {

inline std::string forbid_rule(const std::string& verb, const std::string& when) {
    return "forbid: [{id: house.ban, text: Not that., action: " + verb + ", when: '" + when + "'}]";
}

// A scenario on a chain of areas, of which red holds `stretch` in a row, then blue one, and so on.
// `rules` is the inside of a mapping, and `units` what stands in each area.
inline std::string long_front(int areas, int stretch, const std::string& phase, const std::string& rules,
                              const std::string& units) {
    std::string land;
    std::string links;
    std::string board;
    for (int area = 0; area < areas; ++area) {
        const std::string name = 'a' + std::to_string(area);
        land += name + ", ";
        links += area + 1 < areas ? name + ": [a" + std::to_string(area + 1) + "], " : "";
        board += name + ": {owner: " + (area % (stretch + 1) < stretch ? "red, " : "blue, ");
        board += units + "}, ";
    }
    return "scenario: s\nrules: {units: {tank: {supply: 10000}, bomber: {supply: 10000}}, " + rules +
           "}\nmap: {land: [" + land + "], links: {" + links + "}}\ngiven: {round: 3, phase: " + phase + ", board: {" +
           board + "}}\n";
}

}  // namespace dust
