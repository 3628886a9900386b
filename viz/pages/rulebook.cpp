#include "viz/pages/rulebook.hpp"

#include <map>
#include <utility>

#include "checkers/compare/changes.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/parameters.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/phases.hpp"
#include "viz/draw/graphviz.hpp"
#include "viz/pages/chapters.hpp"
#include "viz/pages/page.hpp"
#include "viz/pages/tables.hpp"
#include "viz/pages/worked_example.hpp"

namespace dust {
namespace {

class RulebookWriter {
public:
    RulebookWriter(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options)
        : shared_(rules),
          rules_(*rules),
          examples_(examples),
          options_(options),
          say_(options.look.language),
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
        const std::string title = say_("{}: the rules", "{}: il regolamento", title_of(rules_));
        std::vector<Chapter> chapters;
        std::copy_if(kChapters.begin(), kChapters.end(), std::back_inserter(chapters), [&](Chapter chapter) {
            return chapter == Chapter::Changes ? is_variant_
                                               : chapter != Chapter::Guarantees || !rules_in(chapter, rules_).empty();
        });
        book_.heading(1, title);
        book_.paragraph(say_("Two to six players fight for land, seas and VK deposits, and score victory points (VP) "
                             "at the end of each round.",
                             "Da due a sei giocatori si contendono terre, mari e giacimenti VK, spendono punti "
                             "produzione (PP) e ottengono punti vittoria (PV) alla fine di ogni round.") +
                        (numbers_.empty()
                             ? ""
                             : say_(" Every example in this book is a test that passes under these rules.",
                                    " Ogni esempio di questo regolamento è un test superato con queste regole.")));
        std::vector<RichText> contents(chapters.size());
        std::transform(chapters.begin(), chapters.end(), contents.begin(),
                       [&](Chapter chapter) { return RichText::link(title_of(chapter, say_), word(chapter)); });
        book_.list(contents, 1);
        add_sources(book_, say_);
        for (std::size_t i = 0; i < chapters.size(); ++i) {
            book_.heading(2, RichText(std::to_string(i + 1)) + ". " + title_of(chapters[i], say_), word(chapters[i]));
            open_chapter(chapters[i]);
            add_rules(chapters[i]);
            add_examples(chapters[i]);
        }
        result_.files.emplace_back("rulebook.md", book_.markdown().substr(0, book_.markdown().size() - 1));
        result_.files.emplace_back("rulebook.html", html_page(title, options_.look, kRulebookCss, book_.html()));
        return std::move(result_);
    }

private:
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
    }

    void open_chapter(Chapter chapter) {
        const Language language = options_.look.language;
        switch (chapter) {
            case Chapter::Changes: add_changes(book_, rules_, say_); break;
            case Chapter::MapSymbols:
                book_.paragraph(terms_of_the_board(say_));
                book_.paragraph(RichText::emphasised(say_(
                    "The map below is an original one with the game's published counts. It is not the printed board.",
                    "La mappa che segue è originale, con i numeri pubblicati del gioco. Non è il tabellone "
                    "stampato.")));
                book_.figure(save_figure("world", to_dot(draw_bare_map(world_map(), options_.look))),
                             say_("The map", "La mappa"));
                add_units(book_, rules_, say_);
                break;
            case Chapter::Sequence: add_diagram("phases", phase_diagram(rules_, language)); break;
            case Chapter::Battles:
                for (const AttackKind kind : {AttackKind::Land, AttackKind::Naval}) {
                    add_diagram(fmt::format("battle-{}", word(kind)), battle_diagram(rules_, kind, language));
                }
                break;
            case Chapter::Odds: result_.odds_error = add_odds(book_, shared_, say_); break;
            default: break;
        }
    }

    // What a variant did to a rule: its sentence may be the same, and only a unit or the deck differ.
    void note_changes(Rule rule, BookRule& entry) const {
        if (is_house_rule(rule)) {
            const HouseRule& house = rules_.house_rule_of(rule);
            entry.changed = true;
            entry.asides.push_back(
                RichText::strong(say_("House rule.", "Regola della casa.")) + " " +
                RichText::code(fmt::format("{}: {}", kExpressionKeys[index_of(house.role)], house.expression.code)));
            return;
        }
        const std::string standard = say_.sentence(rule, *standard_rules());
        if (standard != say_.sentence(rule, rules_)) {
            entry.changed = true;
            entry.asides.push_back(RichText::strong(say_("Changed.", "Modificata.")) +
                                   say_(" As standard: {}", " Nelle regole standard: {}", standard));
        }
    }

    // To the rule's own examples, or else to a few that it plays a part in.
    RichText references_to(Rule rule) const {
        const bool has_own = !told_under(rule).empty();
        const int most = has_own ? kMaxCount : 3;
        RichText references;
        int count = 0;
        for (const RuleUse& use : has_own ? told_under(rule) : std::span(examples_.exercising[index_of(rule)])) {
            if (const auto number = numbers_.find(use.result); number != numbers_.end() && count < most) {
                references += count++ == 0 ? say_("See ", "Vedi ") : ", ";
                references +=
                    RichText::link(say_("example {}", "esempio {}", number->second), example_anchor(number->second));
                references += !has_own && use.step > 0 ? say_(" (step {})", " (passo {})", use.step) : "";
            }
        }
        return references.empty() ? references : references + ".";
    }

    // The sentence of a victory condition has its expression between backticks.
    RichText sentence_of(Rule rule) const {
        const std::string sentence = say_.sentence(rule, rules_);
        if (rule != Rule::ScoreVictory || !rules_.victory_when) {
            return sentence;
        }
        return RichText(sentence.substr(0, sentence.find('`'))) + RichText::code(rules_.victory_when->code) +
               sentence.substr(sentence.rfind('`') + 1);
    }

    // Those in force, and then apart from them those that are not.
    void add_rules(Chapter chapter) {
        std::vector<Rule> rules = rules_in(chapter, rules_);
        const auto first_off =
            std::stable_partition(rules.begin(), rules.end(), [&](Rule rule) { return is_switched_on(rule, rules_); });
        for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
            if (rule == first_off) {
                book_.heading(3, say_("Optional rules that are not in force", "Regole facoltative non in vigore"));
            }
            add_rule(*rule);
        }
    }

    void add_rule(Rule rule) {
        BookRule entry{std::string(id_of(rule, rules_)), say_.name(source_of_rule(rule, rules_)), sentence_of(rule)};
        entry.switched_off = !is_switched_on(rule, rules_);
        // The sentence of a rule that can be switched off opens with the choice on its parameter.
        if (const std::string_view pattern =
                entry.switched_off ? english_pattern(msg_for("rule", info(rule).id).id()) : "";
            pattern.starts_with('{')) {
            entry.asides.push_back(
                RichText(say_("A variant can switch it on with ", "Una variante può attivarla con ")) +
                RichText::code(pattern.substr(1, pattern.find(':') - 1)) + ".");
        }
        note_changes(rule, entry);
        if (RichText references = references_to(rule); !references.empty()) {
            entry.asides.push_back(std::move(references));
        }
        book_.rule(entry);
    }

    // After the chapter's rules, so that those can be read in one go.
    void add_examples(Chapter chapter) {
        bool first = true;
        for (const Rule rule : rules_in(chapter, rules_)) {
            for (const RuleUse& use : told_under(rule)) {
                if (std::exchange(first, false)) {
                    book_.heading(3, say_("Examples", "Esempi"));
                }
                const int number = numbers_.at(use.result);
                const auto save = [&](const Figure& figure) {
                    return save_figure(example_anchor(number), to_dot(figure));
                };
                book_.inset(worked_example(use, rule, number, options_.look, save));
            }
        }
    }

    const SharedRules& shared_;
    const Ruleset& rules_;
    const WorkedExamples& examples_;
    const RulebookOptions& options_;
    Tongue say_;
    bool is_variant_;
    std::map<const Result*, int> numbers_;
    Book book_;
    Rulebook result_;
};

}  // namespace

Rulebook make_rulebook(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options) {
    return RulebookWriter(rules, examples, options).write();
}

}  // namespace dust
