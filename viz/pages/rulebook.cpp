#include "viz/pages/rulebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checkers/compare/changes.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/phases.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/draw/render.hpp"
#include "viz/house_words.hpp"
#include "viz/pages/editors_rules.hpp"
#include "viz/pages/odds_tables.hpp"
#include "viz/pages/page.hpp"
#include "viz/pages/paper.hpp"
#include "viz/pages/players_rules.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/pages/tables.hpp"
#include "viz/pages/untranslated.hpp"
#include "viz/pages/worked_example.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Its house rules are in the text, and a chart would name them by their IDs.
Ruleset as_charted_for_players(Ruleset rules, const Language& say) {
    rules.house.clear();
    if (lacks_text(Rule::ScoreVictory, rules)) {
        rules.victory_text = say(sentence_for(Readers::Players, Rule::ScoreVictory, rules));
    }
    return rules;
}

class RulebookWriter {
public:
    RulebookWriter(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options)
        : shared_(rules),
          rules_(*rules),
          examples_(examples),
          options_(options),
          say_(options.look.language),
          for_players_(options.look.readers == Readers::Players),
          plates_(options.paper) {
        for (const Chapter chapter : kChapters) {
            for (const Rule rule : has_chapter(chapter) ? rules_in(chapter, rules_) : std::vector<Rule>()) {
                for (const RuleUse& use : told_under(rule)) {
                    numbers_.emplace(use.result, ++result_.examples);
                }
            }
        }
        result_.files = options.own.pictures;
    }

    Rulebook write() {
        parts_ = std::count_if(kChapters.begin(), kChapters.end(), [&](Chapter one) { return has_chapter(one); }) +
                 result_.examples;
        report_progress();
        add_warnings(missing_texts(rules_, options_.look));
        add_own_chapters(options_.own.before);
        for (const Chapter chapter : kChapters) {
            if (has_chapter(chapter)) {
                add_chapter(chapter);
            }
        }
        add_own_chapters(options_.own.after);
        if (for_players_) {
            add_heading(say_(msg("book.glossary")), "glossary");
            add_glossary(book_, say_);
        }

        const std::string& own_title = options_.own.cover.title;
        const std::string title =
            own_title.empty() ? say_(msg("book.title", {{"rules", title_of(rules_)}})) : own_title;
        const Book front = front_page(title);
        const std::string markdown = front.markdown() + book_.markdown();
        const std::string html =
            html_page(title, options_.look,
                      fmt::format("@media print {{ .prose img {{ max-height: {:.0f}pt; }} }}\n{}{}",
                                  0.95 * plates_.text_area().y, kRulebookCss, plates_.style()),
                      front.html() + plates_.html() + book_.html());
        std::string pdf = options_.with_pdf ? typeset(html, result_.files) : "";
        result_.files.emplace_back("rulebook.md", markdown.substr(0, markdown.size() - 1));
        result_.files.emplace_back("rulebook.html", html);
        if (options_.with_pdf) {
            result_.files.emplace_back("rulebook.pdf", std::move(pdf));
        }
        return std::move(result_);
    }

private:
    bool has_chapter(Chapter chapter) const {
        return chapter == Chapter::Changes
                   ? !changes_between(*standard_rules(), rules_).empty()
                   : chapter != Chapter::Guarantees || (!for_players_ && !rules_in(chapter, rules_).empty());
    }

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

    void add_warnings(const std::vector<Diagnostic>& warnings) {
        result_.warnings.insert(result_.warnings.end(), warnings.begin(), warnings.end());
    }

    Book front_page(const std::string& title) const {
        Book page;
        page.heading(1, title);
        page.part(options_.own.cover.blocks, "prose");
        if (options_.own.cover.blocks.empty()) {
            page.paragraph(say_(msg("book.introduction", {{"examples", for_players_ ? 0 : numbers_.size()}})));
        }
        Book contents;
        contents.list(contents_, 1);
        page.part(contents.text(), "contents");
        if (!for_players_) {
            add_sources(page, say_);
        }
        Book front;
        front.part(page.text(), for_players_ && options_.own.cover.blocks.empty() ? "front roomy" : "front");
        return front;
    }

    void add_heading(const std::string& title, std::string_view anchor) {
        contents_.push_back(RichText::link(title, anchor));
        RichWriter rich(say_);
        const Message number = rich.part(std::to_string(contents_.size()));
        book_.heading(2, rich(msg("book.chapter", {{"number", number}, {"title", title}})), anchor);
    }

    void add_own_chapters(const std::vector<Prose>& chapters) {
        for (const Prose& chapter : chapters) {
            add_heading(chapter.title.empty() ? say_(msg("book.introduction-title")) : chapter.title,
                        fmt::format("chapter-{}", contents_.size() + 1));
            book_.part(chapter.blocks, "prose");
        }
    }

    BookFigure save_figure(const std::string& name, const Figure& figure, const RichText& description) {
        BookFigure saved{fmt::format("figures/{}.{}", name, word(options_.figures)), description,
                         smallest_print_size(figure.canvas)};
        result_.files.emplace_back(saved.file, render_figure(figure, options_.figures));
        if (plates_.is_too_large(saved.size)) {
            saved.plate.html = fmt::format("<p class=\"see-plate\"><a href=\"#{}\" data-page=\"{}\">{}</a></p>\n",
                                           plates_.add(saved.file, saved.size, description.html),
                                           xml_escaped(say_(msg("book.see-page"))), description.html);
        }
        return saved;
    }

    void add_diagram(const std::string& name, const Diagram& diagram) {
        book_.figure(save_figure(name, draw_diagram(diagram, options_.look), diagram.title));
        report_progress();
    }

    void add_board() {
        const std::shared_ptr<const Map>& map = options_.map ? options_.map : default_map(rules_);
        const bool is_world = *map == *world_map();
        add_warnings(missing_texts(*map, options_.look));
        book_.paragraph(say_(msg("book.terms")));
        if (is_world) {
            book_.paragraph(RichText::emphasised(say_(msg("book.map-is-original"))));
        }
        book_.figure(
            save_figure(is_world ? "world" : "map", draw_bare_map(map, rules_, options_.look), say_(msg("book.map"))));
        add_units(book_, rules_, say_);
        if (for_players_) {
            book_.paragraph(RichText::emphasised(say_(assumed_values(rules_))));
        }
        add_counters(book_, rules_, say_, options_.look.readers);
    }

    void add_round() {
        if (for_players_) {
            book_.paragraph(say_(msg("book.rounds")));
            std::vector<RichText> parts;
            for (const std::string_view part : {"cards", "turns", "scoring"}) {
                parts.push_back(RichText::with_term(say_(msg_for("book.round", part))));
            }
            book_.list(parts, 1);
        }
        add_diagram("phases", phase_diagram(charted_, say_));
    }

    // After the rules, so that a page which has no room for one is not left with a heading alone.
    void add_battle_diagrams() {
        const bool bombards = std::any_of(rules_.house.begin(), rules_.house.end(),
                                          [](const HouseRule& rule) { return has_effect(rule, "strike"); });
        for (const AttackKind kind : {AttackKind::Land, AttackKind::Naval, AttackKind::Bombard}) {
            if (kind != AttackKind::Bombard || bombards) {
                add_diagram(fmt::format("battle-{}", word(kind)), battle_diagram(charted_, kind, say_));
            }
        }
    }

    void add_chapter(Chapter chapter) {
        add_heading(say_(title_of(chapter)), word(chapter));
        switch (chapter) {
            case Chapter::Changes: (for_players_ ? add_changes_for_players : add_changes)(book_, rules_, say_); break;
            case Chapter::MapSymbols: add_board(); break;
            case Chapter::Cards: add_card_abilities(book_, rules_, say_); break;
            case Chapter::Sequence: add_round(); break;
            case Chapter::Odds:
                if (auto gap = add_odds(book_, shared_, say_, [&](std::int64_t, std::int64_t) { report_progress(); })) {
                    result_.warnings.push_back(
                        {msg("book.lacks-odds", {{"error", gap->message}}), gap->location, Severity::Warning});
                }
                break;
            default: break;
        }
        for_players_ ? add_rules_for_players(book_, chapter, rules_, say_)
                     : add_rules_for_editors(book_, chapter, rules_, examples_, numbers_, say_);
        if (chapter == Chapter::Battles) {
            add_battle_diagrams();
        }
        add_examples(chapter);
        finish_part();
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
                const auto save = [&](const Figure& figure, const RichText& description) {
                    return save_figure(example_anchor(number), figure, description);
                };
                book_.inset(worked_example(use, rule, number, options_.look, plates_, save));
                add_warnings(missing_texts(*use.result->scenario, options_.look));
                finish_part();
            }
        }
    }

    const SharedRules& shared_;
    const Ruleset& rules_;
    const WorkedExamples& examples_;
    const RulebookOptions& options_;
    Language say_;
    bool for_players_;
    Ruleset charted_ = for_players_ ? as_charted_for_players(rules_, say_) : rules_;
    Plates plates_;
    ExampleNumbers numbers_;
    std::vector<RichText> contents_;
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
