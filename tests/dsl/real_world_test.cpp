#include "tests/dsl/reading.hpp"

namespace dust {
namespace {

const std::u32string kCleanFile =
    UR"(scenario: Perché no
map:
  land: [Città, no, 1, null]
  links: {null: [no, 1], no: [Città]}
given:
  phase: movement
  round: 10
  board:
    Città: {owner: red, tank: 8, centre: true}
    null: {owner: blue, tank: 1}
steps:
  - move: {from: Città, to: no}
  - move:
      from: null
      to: 1
)";

std::string in_code_units(const std::u32string& text, int width, bool big_endian = false) {
    std::string bytes;
    for (const char32_t point : text) {
        for (int byte = 0; byte < width; ++byte) {
            bytes += static_cast<char>(point >> (8 * (big_endian ? width - 1 - byte : byte)));
        }
    }
    return bytes;
}

std::string with_each(std::string text, const std::string& from, const std::string& to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string clean_utf8() {
    return with_each(with_each(in_code_units(kCleanFile, 1), "\xE9", "é"), "\xE0", "à");
}

Scenario scenario_in_bytes(const std::string& bytes) {
    return std::get<Scenario>(DocumentLoader().load_all(source_of(bytes)).at(0));
}

void expect_same_as_clean(const std::vector<std::string>& variants) {
    const Scenario clean = scenario_in_bytes(clean_utf8());
    for (const std::string& bytes : variants) {
        ASSERT_EQ(errors_in(bytes), std::vector<std::string>{}) << bytes;
        EXPECT_TRUE(scenario_in_bytes(bytes) == clean) << bytes;
    }
}

TEST(RealWorldFiles, WordsThatOtherReadersConvertAreNames) {
    const Scenario scenario = scenario_in_bytes(clean_utf8());
    ASSERT_EQ(scenario.map->size(), 4);
    EXPECT_EQ(scenario.map->areas[1].name + scenario.map->areas[2].name + scenario.map->areas[3].name, "no1null");
    EXPECT_EQ(scenario.given->board[3].owner, 1);
    EXPECT_EQ(std::get<Move>(*scenario.steps[1].body).force.from, 3);
    EXPECT_EQ(std::get<Move>(*scenario.steps[1].body).to, 2);
}

TEST(RealWorldFiles, AnyEncodingAndLineEndGivesTheSame) {
    const std::string clean = clean_utf8();
    const std::u32string marked = U'\uFEFF' + kCleanFile;
    expect_same_as_clean({"\xEF\xBB\xBF" + clean, in_code_units(kCleanFile, 1), in_code_units(marked, 2),
                          in_code_units(marked, 2, true), in_code_units(kCleanFile, 2), in_code_units(marked, 4),
                          in_code_units(marked, 4, true), with_each(clean, "\n", "\r\n"), with_each(clean, "\n", "\r"),
                          with_each(clean, "\n", "\r\r\n"), clean + '\x1A', clean.substr(0, clean.size() - 1)});
}

TEST(RealWorldFiles, AnyWayOfTypingGivesTheSame) {
    const std::string clean = clean_utf8();
    expect_same_as_clean({with_each(clean, " ", "\u00A0"), with_each(clean, "from: Città", "FROM: CITTÀ"),
                          with_each(clean, "from: Città", "from: Citta\u0300"),
                          with_each(clean, "movement", "Movement"), with_each(clean, "red", "ｒｅｄ"),
                          with_each(clean, "10", "１０"), with_each(clean, "10", "010"), with_each(clean, "8", "08"),
                          with_each(clean, "8", "\"8\""), with_each(clean, "true", "Yes"),
                          with_each(clean, "\n", "  \t\n"), with_each(clean, "steps:", "\t\n\t# now\nsteps:"),
                          "```yaml\n" + clean + "```\n", "---\n" + clean + "...\n", clean + "---\n",
                          "x-red: &red {owner: red, tank: 1}\n" + with_each(clean, "{owner: red,", "{<<: *red,")});
}

TEST(RealWorldFiles, JsonMayBeIndentedWithTabs) {
    EXPECT_EQ(scenario_in_bytes("{\n\t\"scenario\":\"a\",\n\t\"tags\": [\n\t\t\"\\u00e9\"\n\t]\n}").tags.at(0), "é");
}

TEST(RealWorldFiles, WhatIsNotYamlIsRefusedByItsCause) {
    expect_refusals({{"scenario: a\ngiven:\n\tphase: combat", "3:1", "tab"},
                     {"scenario: a\nsteps:\n  - end: turn\n\t- end: turn", "4:1", "tab"},
                     {"scenario: a\nmap: “world”", "2:6", "curly"},
                     {"scenario: “Rome: the fall”", "1:11", "curly"},
                     {"land: [‘rome’]", "1:8", "curly"},
                     {"scenario: a\nseed: “3”", "2:7", "curly"},
                     {"scenario:a\nseed: 1", "1:9", "colon needs a space"},
                     {"scenario: a\nseed:1", "2:1", "colon needs a space"},
                     {"scenario: a\ngiven:\n  phase:combat\n  round: 3", "3:8", "colon needs a space"},
                     {"scenario: a\ngiven: {phase:combat}", "2:9", "colon needs a space"},
                     {"scenario: a\nmap: {land:[a]}", "2:11", "colon needs a space"},
                     {"scenario：a", "1:1", "full-width colon"},
                     {"scenario: a\nsteps:\n  -end: turn", "3:3", "dash needs a space"},
                     {"scenario: a\nsteps:\n  – end: turn", "3:3", "plain dash"},
                     {"scenario: a\ncolours: {red: #d55e00}\n", "2:16", "must be in quotes"},
                     {"scenario: a\nmap: \"maps\\strait.yaml\"", "2:11", "backslash"},
                     {"{\n\t\"scenario\": \"\\ud83d\"\n}", "2:15", "backslash"},
                     {"scenario: é\nnote: \xE9", "2:7", "mixes UTF-8"},
                     {"scenario: a\x01", "1:12", "control character"},
                     {"{\\rtf1 scenario: a}", "", "plain text"}});
}

}  // namespace
}  // namespace dust
