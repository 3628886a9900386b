#include "viz/pages/report.hpp"

#include <fmt/format.h>

#include <map>

#include "viz/house_words.hpp"
#include "viz/map/illustrator.hpp"
#include "viz/pages/figure_packer.hpp"
#include "viz/pages/page.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/titles.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string in_html(Language say, const Message& message) {
    return xml_escaped(say(message));
}

std::string replay_json(const Result& result, const Look& look, FigurePacker& packer) {
    if (!result.trace) {
        return "null";
    }
    Illustrator illustrator(*result.scenario, *result.trace, look);
    illustrator.align_steps(false);
    const int steps = illustrator.last_step();
    const int first = result.failure ? std::max(0, steps - kMostStepsReplayed) : 0;
    std::vector<std::string> frames;
    for (int step = first; step <= std::min(steps, first + kMostStepsReplayed); ++step) {
        frames.push_back(fmt::format(R"({{"text":{},"refused":{},"figure":{}}})",
                                     script_string(shortened(look.language(illustrator.headline(step)), 500)),
                                     !result.trace->frames[step].violations.empty(),
                                     packer.add(illustrator.step(step).canvas)));
    }
    return fmt::format(R"({{"first":{},"steps":{},"failed":{},"frames":[{}],"places":{}}})", first, steps,
                       result.failure != nullptr, joined(frames, ","), packer.take_places());
}

std::string verdict_of(const Result& result, Language say) {
    std::string text;
    for (const Diagnostic& error : result.errors) {
        text += report(error, say);
    }
    if (const auto& failure = result.failure) {
        text += fmt::format("{}:{}: {}\n{}", result.file, failure->place.line, say(failure->headline()),
                            joined(failure->details(say), "\n"));
    }
    return text;
}

std::string result_list(const Suite& suite, Language say) {
    std::string html;
    for (const Result& result : suite.results) {
        const std::string verdict = verdict_of(result, say);
        html += fmt::format("<li class=\"{}\"><button title=\"{}\"><span>{}</span><small>{}</small></button>{}</li>\n",
                            word(result.status), in_html(say, msg_for("status-title", word(result.status))),
                            xml_escaped(result.name.empty() ? result.file : result.name), xml_escaped(result.file),
                            verdict.empty() ? "" : "<pre>" + xml_escaped(verdict) + "</pre>");
    }
    return html;
}

// By ID: the built-in rules, and the house rules of every scenario.
std::map<std::string, Message> sentences_of(const Suite& suite, const Ruleset& rules) {
    std::map<std::string, Message> sentences;
    const auto add = [&](const Ruleset& from, int first) {
        for (int index = first; index < from.rule_count(); ++index) {
            const auto rule = static_cast<Rule>(index);
            const Message occasion = is_house_rule(rule) && !from.house_rule_of(rule).text.empty()
                                         ? occasion_of(from.house_rule_of(rule))
                                         : Message{};
            sentences.emplace(
                id_of(rule, from),
                list_of(Message::Joiner::Space, {occasion.empty() ? occasion : with_full_stop(capitalised(occasion)),
                                                 sentence(rule, from, Naming::Labels)}));
        }
    };
    add(rules, 0);
    for (const Result& result : suite.results) {
        if (result.scenario) {
            add(*result.scenario->rules, kRuleCount);
        }
    }
    return sentences;
}

std::string coverage_section(const Suite& suite, const Ruleset& rules, Language say) {
    auto sentences = sentences_of(suite, rules);
    std::string html = fmt::format(
        "<section id=\"coverage\"><h2>{}</h2>\n<table><thead><tr><th>{}</th><th class=\"number\">{}</th>"
        "<th class=\"number\">{}</th><th></th><th></th></tr></thead><tbody>\n",
        in_html(say, msg("report.coverage")), in_html(say, msg("report.column-rule")),
        in_html(say, msg("report.column-applied")), in_html(say, msg("report.column-refused")));
    const auto number = [&](std::int64_t count) { return in_html(say, Message{Grouped{count}}); };
    for (const CoverageTable::Row& rule : suite.coverage.rows()) {
        const bool unreached = rule.switched_on && !rule.counts.reached();
        const std::string gap = unreached ? "<b class=\"bad\">" + in_html(say, msg("report.never-reached")) + "</b>"
                                : rule.switched_on && rule.refuses && rule.counts.refused == 0
                                    ? in_html(say, msg("report.never-refused"))
                                    : "";
        html += fmt::format(
            "<tr{}><td><code>{}</code></td><td class=\"number\">{}</td><td "
            "class=\"number\">{}</td><td>{}</td><td>{}</td></tr>\n",
            unreached ? " class=\"unreached\"" : "", xml_escaped(rule.id), number(rule.counts.applied),
            rule.refuses ? number(rule.counts.refused) : "–", gap, in_html(say, sentences[rule.id]));
    }
    return html + "</tbody></table></section>\n";
}

Message summary_of(const Suite& suite) {
    return msg("report.summary", {{"passed", Grouped{suite.count(Status::Passed)}},
                                  {"failed", Grouped{suite.count(Status::Failed)}},
                                  {"errors", Grouped{suite.count(Status::Error)}}});
}

std::string replay_section(Language say) {
    RichWriter write(say);
    return fmt::format(
        R"(<section id="replay" hidden><h2 id="name"></h2><p id="file"></p><pre id="verdict"></pre>
<div id="controls"><button id="first">{}</button><button id="back">&larr; {}</button><button id="next">{} &rarr;</button><button id="last">{}</button>
<input id="slider" type="range" min="0" aria-label="{}"><output id="counter"></output><span class="hint">{}</span></div>
<p id="partial" class="hint">{}</p>
<div id="player"><svg id="figure" role="img"></svg><ol id="steps"></ol></div></section>
)",
        in_html(say, msg("report.start")), in_html(say, msg("report.back")), in_html(say, msg("report.next")),
        in_html(say, msg("report.end")), in_html(say, msg("report.step")), in_html(say, msg("report.keys")),
        write(msg("report.partial",
                  {{"steps", Grouped{kMostStepsReplayed}}, {"command", write.code("dustcheck draw steps")}}))
            .html);
}

}  // namespace

std::string report_page(const Suite& suite, const Ruleset& rules, const Look& look, const Progress& progress) {
    const Language& say = look.language;
    FigurePacker packer;
    std::vector<std::string> replays;
    for (const Result& result : suite.results) {
        replays.push_back(replay_json(result, look, packer));
        if (progress) {
            progress(std::ssize(replays), std::ssize(suite.results));
        }
    }
    const auto& rows = suite.coverage.rows();
    const auto in_force = std::count_if(rows.begin(), rows.end(), [](const auto& rule) { return rule.switched_on; });
    const Message title = msg("report.title");
    const Message summary = summary_of(suite);
    std::string body = fmt::format(
        "<header><h1>{0}</h1><p id=\"summary\" class=\"{1}\">{2}</p><p><a href=\"#coverage\">{3}</a></p></header>\n"
        "<main><nav><input id=\"filter\" type=\"search\" placeholder=\"{4}\" aria-label=\"{4}\">\n<ol "
        "id=\"results\">\n{5}</ol></nav>\n{6}</main>\n",
        in_html(say, title), suite.count(Status::Passed) < std::ssize(suite.results) ? "bad" : "good",
        in_html(say, summary),
        in_html(say, msg("report.rules-reached",
                         {{"reached", in_force - std::ssize(suite.coverage.never_reached())}, {"rules", in_force}})),
        in_html(say, msg("report.filter")), result_list(suite, say), replay_section(say));
    body += coverage_section(suite, rules, say);
    body += fmt::format(
        "<script id=\"data\" "
        "type=\"application/json\">{{\"elements\":{},\n\"replays\":[{}]}}</script>\n<script>\n{}</script>\n",
        packer.elements(), joined(replays, ",\n"), kReportJs);
    return html_page(say(msg("report.page-title", {{"title", title}, {"summary", summary}})), look, kReportCss, body);
}

}  // namespace dust
