#include "viz/diagrams/diagram.hpp"

#include "dsl/built_in/built_ins.hpp"
#include "viz/diagrams/layouts.hpp"
#include "words/direction.hpp"

namespace dust {

const DiagramState* Diagram::find(std::string_view id) const {
    const auto found =
        std::find_if(states.begin(), states.end(), [&](const DiagramState& state) { return state.id == id; });
    return found == states.end() ? nullptr : &*found;
}

std::string to_dot(const Diagram& diagram, Theme theme) {
    return diagram.row_gap > 0 ? to_dot(draw_chart(diagram, theme)) : layered_dot(diagram, theme);
}

Rgb fill_of(StateRole role, Theme theme) {
    const Palette& palette = palette_of(theme);
    const bool print = theme == Theme::Print;
    switch (role) {
        case StateRole::End: return palette.sea_name;
        case StateRole::Attacker: return print ? kPaper : Rgb{0xfb, 0xe0, 0xd0};
        case StateRole::Defender: return print ? palette.land : palette.sea;
        case StateRole::Passing: return palette.land;
        default: return kPaper;
    }
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
        lines.emplace_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

std::vector<std::string> house_rules_on(const Ruleset& rules, const Tongue& say, std::initializer_list<Verb> verbs,
                                        std::initializer_list<Adjusted> values) {
    constexpr int kMostShown = 4;
    std::vector<std::string> sentences;
    int count = 0;
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        const HouseRule& rule = rules.house[index];
        const bool bears =
            rule.role == HouseRole::Forbid
                ? std::any_of(verbs.begin(), verbs.end(), [&](Verb verb) { return rule.verbs[index_of(verb)]; })
                : rule.role == HouseRole::Adjust && std::find(values.begin(), values.end(), rule.value) != values.end();
        if (bears && ++count <= kMostShown) {
            sentences.push_back(isolated(rule.id) + ": " + say.sentence(house_rule(index), rules));
        }
    }
    if (count > kMostShown) {
        sentences.push_back(say("and {} more", "e altre {}", count - kMostShown));
    }
    return sentences;
}

std::string title_of(const Ruleset& rules) {
    return rules.name.empty() || rules.name == standard_rules()->name ? "Dust" : isolated(rules.name);
}

}  // namespace dust
