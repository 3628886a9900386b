#include "viz/pages/rulebook.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "checkers/compare/changes.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/parameters.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/phases.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/draw/graphviz.hpp"
#include "viz/house_words.hpp"
#include "viz/pages/chapters.hpp"
#include "viz/pages/odds_tables.hpp"
#include "viz/pages/page.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/pages/tables.hpp"
#include "viz/pages/worked_example.hpp"
#include "viz/titles.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The parameter that can switch on a rule that is off. Null if no one parameter can.
const Parameter* switch_of(Rule rule, const Ruleset& rules) {
    for (const Parameter& parameter : parameters()) {
        Ruleset changed = rules;
        for (int value = 0;
             parameter.set != nullptr && value < std::max<int>(2, static_cast<int>(parameter.choices.size()));
             ++value) {
            parameter.set(changed, value);
            if (is_switched_on(rule, changed)) {
                return &parameter;
            }
        }
    }
    return nullptr;
}

class RulebookWriter {
public:
    RulebookWriter(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options)
        : shared_(rules),
          rules_(*rules),
          examples_(examples),
          options_(options),
          say_(options.look.language),
          rich_(say_),
          is_variant_(!changes_between(*standard_rules(), rules_).empty()) {
        for (const Chapter chapter : kChapters) {
            for (const Rule rule : rules_in(chapter, rules_)) {
                for (const RuleUse& use : told_under(rule)) {
                    numbers_.emplace(use.result, ++result_.examples);
                }
            }
        }
    }

    Rulebook write() {
        const std::string title = say_(msg("book.title", {{"rules", title_of(rules_)}}));
        std::vector<Chapter> chapters;
        std::copy_if(kChapters.begin(), kChapters.end(), std::back_inserter(chapters), [&](Chapter chapter) {
            return chapter == Chapter::Changes ? is_variant_
                                               : chapter != Chapter::Guarantees || !rules_in(chapter, rules_).empty();
        });
        parts_ = std::ssize(chapters) + result_.examples;
        report_progress();
        book_.heading(1, title);
        book_.paragraph(say_(msg("book.introduction", {{"examples", numbers_.size()}})));
        std::vector<RichText> contents(chapters.size());
        std::transform(chapters.begin(), chapters.end(), contents.begin(),
                       [&](Chapter chapter) { return RichText::link(say_(title_of(chapter)), word(chapter)); });
        book_.list(contents, 1);
        add_sources(book_, say_);
        for (std::size_t i = 0; i < chapters.size(); ++i) {
            book_.heading(2,
                          rich_(msg("book.chapter",
                                    {{"number", rich_.part(std::to_string(i + 1))}, {"title", title_of(chapters[i])}})),
                          word(chapters[i]));
            open_chapter(chapters[i]);
            add_rules(chapters[i]);
            add_examples(chapters[i]);
            finish_part();
        }
        result_.files.emplace_back("rulebook.md", book_.markdown().substr(0, book_.markdown().size() - 1));
        result_.files.emplace_back("rulebook.html", html_page(title, options_.look, kRulebookCss, book_.html()));
        return std::move(result_);
    }

private:
    void report_progress() const {
        if (options_.progress) {
            options_.progress(parts_done_, parts_);
        }
    }

    void finish_part() {
        ++parts_done_;
        report_progress();
    }

    std::span<const RuleUse> told_under(Rule rule) const {
        const std::span all(examples_.told[index_of(rule)]);
        return all.first(std::min<std::size_t>(all.size(), options_.examples_per_rule));
    }

    std::string save_figure(const std::string& name, const std::string& dot) {
        return result_.files
            .emplace_back(fmt::format("figures/{}.{}", name, word(options_.figures)), render(dot, options_.figures))
            .first;
    }

    void add_diagram(const std::string& name, const Diagram& diagram) {
        book_.figure(save_figure(name, to_dot(diagram, options_.look.theme)), diagram.title);
        report_progress();
    }

    void open_chapter(Chapter chapter) {
        switch (chapter) {
            case Chapter::Changes: add_changes(book_, rules_, say_); break;
            case Chapter::MapSymbols:
                book_.paragraph(say_(msg("book.terms")));
                book_.paragraph(RichText::emphasised(say_(msg("book.map-is-original"))));
                book_.figure(save_figure("world", to_dot(draw_bare_map(world_map(), rules_, options_.look))),
                             say_(msg("book.map")));
                add_units(book_, rules_, say_);
                add_counters(book_, rules_, say_);
                break;
            case Chapter::Cards: add_card_abilities(book_, rules_, say_); break;
            case Chapter::Sequence: add_diagram("phases", phase_diagram(rules_, say_)); break;
            case Chapter::Battles:
                for (const AttackKind kind : {AttackKind::Land, AttackKind::Naval, AttackKind::Bombard}) {
                    if (kind != AttackKind::Bombard ||
                        std::any_of(rules_.house.begin(), rules_.house.end(),
                                    [](const HouseRule& rule) { return has_effect(rule, "strike"); })) {
                        add_diagram(fmt::format("battle-{}", word(kind)), battle_diagram(rules_, kind, say_));
                    }
                }
                break;
            case Chapter::Odds:
                if (auto gap = add_odds(book_, shared_, say_, [&](std::int64_t, std::int64_t) { report_progress(); })) {
                    result_.warnings.push_back(
                        {msg("book.lacks-odds", {{"error", gap->message}}), gap->location, Severity::Warning});
                }
                break;
            default: break;
        }
    }

    // What a variant did to a rule: its sentence may be the same, and only a unit or the deck differ.
    void note_changes(Rule rule, BookRule& entry) const {
        if (is_house_rule(rule)) {
            const HouseRule& house = rules_.house_rule_of(rule);
            entry.changed = true;
            RichText aside = RichText::strong(say_(msg("book.house-rule")));
            if (const Message occasion = occasion_of(house); !occasion.empty()) {
                aside += " " + say_(with_full_stop(capitalised(occasion)));
            }
            using Part = std::pair<std::string_view, const Expression*>;
            for (const auto& [key, part] :
                 {Part{"due", &house.action.due}, Part{kExpressionKeys[index_of(house.role)], &house.expression},
                  Part{"do", &house.script}}) {
                if (!part->code.empty()) {
                    aside += " " + RichText::code(fmt::format("{}: {}", key, trimmed(part->code)));
                }
            }
            entry.asides.push_back(std::move(aside));
            return;
        }
        const Message standard = sentence(rule, *standard_rules(), Naming::Labels);
        if (say_(standard) != say_(sentence(rule, rules_, Naming::Labels))) {
            entry.changed = true;
            entry.asides.push_back(RichText::strong(say_(msg("book.changed"))) + " " +
                                   say_(msg("book.as-standard", {{"sentence", standard}})));
        }
    }

    // To the rule's own examples, or else to a few that it plays a part in.
    Message references_to(Rule rule) {
        const bool has_own = !told_under(rule).empty();
        const int most = has_own ? kMaxCount : 3;
        std::vector<Message> references;
        for (const RuleUse& use : has_own ? told_under(rule) : std::span(examples_.exercising[index_of(rule)])) {
            if (const auto number = numbers_.find(use.result);
                number != numbers_.end() && std::ssize(references) < most) {
                const RichText link = RichText::link(say_(msg("book.example-link", {{"number", number->second}})),
                                                     example_anchor(number->second));
                references.push_back(
                    msg("book.reference", {{"example", rich_.part(link)}, {"step", has_own ? 0 : use.step}}));
            }
        }
        return comma_list(references);
    }

    // The catalogues put a victory condition between backticks.
    RichText sentence_of(Rule rule) const {
        const std::string text = say_(sentence(rule, rules_, Naming::Labels));
        return rule == Rule::ScoreVictory ? RichText::with_code(text) : text;
    }

    // Those in force, and then apart from them those that are not.
    void add_rules(Chapter chapter) {
        std::vector<Rule> rules = rules_in(chapter, rules_);
        const auto first_off =
            std::stable_partition(rules.begin(), rules.end(), [&](Rule rule) { return is_switched_on(rule, rules_); });
        for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
            if (rule == first_off) {
                book_.heading(3, say_(msg("book.not-in-force")));
            }
            add_rule(*rule);
        }
    }

    void add_rule(Rule rule) {
        std::vector<Message> sources = source_notes(rule);
        sources.insert(sources.begin(), keyword(source_of_rule(rule, rules_)));
        BookRule entry{std::string(id_of(rule, rules_)), say_(list_of(Message::Joiner::Semicolon, sources)),
                       sentence_of(rule)};
        entry.switched_off = !is_switched_on(rule, rules_);
        if (const Parameter* parameter = entry.switched_off ? switch_of(rule, rules_) : nullptr) {
            entry.asides.push_back(rich_(msg("book.switch-on", {{"key", rich_.code(parameter->key)}})));
        }
        note_changes(rule, entry);
        if (const Message references = references_to(rule); !references.empty()) {
            entry.asides.push_back(rich_(msg("book.see", {{"examples", references}})));
        }
        book_.rule(entry);
    }

    // After the chapter's rules, so that those can be read in one go.
    void add_examples(Chapter chapter) {
        bool first = true;
        for (const Rule rule : rules_in(chapter, rules_)) {
            for (const RuleUse& use : told_under(rule)) {
                if (std::exchange(first, false)) {
                    book_.heading(3, say_(msg("book.examples")));
                }
                const int number = numbers_.at(use.result);
                const auto save = [&](const Figure& figure) {
                    return save_figure(example_anchor(number), to_dot(figure));
                };
                book_.inset(worked_example(use, rule, number, options_.look, save));
                finish_part();
            }
        }
    }

    const SharedRules& shared_;
    const Ruleset& rules_;
    const WorkedExamples& examples_;
    const RulebookOptions& options_;
    Language say_;
    RichWriter rich_;
    bool is_variant_;
    std::map<const Result*, int> numbers_;
    std::int64_t parts_ = 0;
    std::int64_t parts_done_ = 0;
    Book book_;
    Rulebook result_;
};

}  // namespace

Rulebook make_rulebook(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options) {
    return RulebookWriter(rules, examples, options).write();
}

}  // namespace dust
