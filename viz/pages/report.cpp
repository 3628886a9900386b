#include "viz/pages/report.hpp"

#include <map>

#include "viz/map/illustrator.hpp"
#include "viz/pages/figure_packer.hpp"
#include "viz/pages/page.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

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
        frames.push_back(fmt::format(
            R"({{"text":{},"refused":{},"figure":{}}})", script_string(shortened(illustrator.headline(step), 500)),
            !result.trace->frames[step].violations.empty(), packer.add(illustrator.step(step).canvas)));
    }
    return fmt::format(R"({{"first":{},"steps":{},"failed":{},"frames":[{}],"places":{}}})", first, steps,
                       result.failure.has_value(), joined(frames, ","), packer.take_places());
}

std::string verdict_of(const Result& result) {
    std::string text;
    for (const InputError& error : result.errors) {
        text += error.report();
    }
    if (const auto& failure = result.failure) {
        text += fmt::format("{}:{}: {}\n{}", result.file, failure->place.line, failure->headline(),
                            joined(failure->details(), "\n"));
    }
    return text;
}

std::string result_list(const Suite& suite) {
    std::string html;
    for (const Result& result : suite.results) {
        const std::string verdict = verdict_of(result);
        html += fmt::format("<li class=\"{}\"><button><span>{}</span><small>{}</small></button>{}</li>\n",
                            word(result.status), xml_escaped(result.name.empty() ? result.file : result.name),
                            xml_escaped(result.file), verdict.empty() ? "" : "<pre>" + xml_escaped(verdict) + "</pre>");
    }
    return html;
}

// By ID: the built-in rules, and the house rules of every scenario.
std::map<std::string, std::string, std::less<>> sentences_of(const Suite& suite, const Ruleset& rules,
                                                             const Tongue& say) {
    std::map<std::string, std::string, std::less<>> sentences;
    const auto add = [&](const Ruleset& from, int first) {
        for (int index = first; index < from.rule_count(); ++index) {
            const auto rule = static_cast<Rule>(index);
            sentences.emplace(id_of(rule, from), say.sentence(rule, from));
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

std::string coverage_section(const Suite& suite, const Ruleset& rules, const Tongue& say) {
    auto sentences = sentences_of(suite, rules, say);
    std::string html = fmt::format(
        "<section id=\"coverage\"><h2>{}</h2>\n<table><thead><tr><th>{}</th><th class=\"number\">{}</th>"
        "<th class=\"number\">{}</th><th></th><th></th></tr></thead><tbody>\n",
        say("Rule coverage", "Copertura delle regole"), say("Rule", "Regola"), say("Applied", "Applicata"),
        say("Refused", "Rifiuti"));
    for (const CoverageTable::Row& rule : suite.coverage.rows()) {
        const bool unreached = rule.switched_on && !rule.counts.reached();
        const std::string gap =
            unreached ? say("<b class=\"bad\">never reached</b>", "<b class=\"bad\">mai raggiunta</b>")
            : rule.switched_on && rule.refuses && rule.counts.refused == 0 ? say("never refused", "nessun rifiuto")
                                                                           : "";
        html += fmt::format(
            "<tr{}><td><code>{}</code></td><td class=\"number\">{}</td><td "
            "class=\"number\">{}</td><td>{}</td><td>{}</td></tr>\n",
            unreached ? " class=\"unreached\"" : "", xml_escaped(rule.id), rule.counts.applied,
            rule.refuses ? std::to_string(rule.counts.refused) : "–", gap, xml_escaped(sentences[rule.id]));
    }
    return html + "</tbody></table></section>\n";
}

std::string summary_of(const Suite& suite, const Tongue& say) {
    std::string summary = say("{} passed, {} failed", "{} superati, {} falliti", suite.count(Status::Passed),
                              suite.count(Status::Failed));
    if (const int errors = suite.count(Status::Error); errors > 0) {
        summary += say(", {} could not be read", ", {} illeggibili", errors);
    }
    return summary;
}

std::string replay_section(const Tongue& say) {
    return fmt::format(
        R"(<section id="replay" hidden><h2 id="name"></h2><p id="file"></p><pre id="verdict"></pre>
<div id="controls"><button id="first">{}</button><button id="back">&larr; {}</button><button id="next">{} &rarr;</button><button id="last">{}</button>
<input id="slider" type="range" min="0" aria-label="{}"><output id="counter"></output><span class="hint">{}</span></div>
<p id="partial" class="hint">{}</p>
<div id="player"><svg id="figure" role="img"></svg><ol id="steps"></ol></div></section>
)",
        say("Start", "Inizio"), say("Back", "Indietro"), say("Next", "Avanti"), say("End", "Fine"),
        say("Step", "Passo"),
        say("Keys: &larr; &rarr; Home End for steps, j k for scenarios",
            "Tasti: &larr; &rarr; Inizio Fine per i passi, j k per gli scenari"),
        say("This replay has room for {} steps. <code>dustcheck draw steps</code> draws them all.",
            "Qui c'è posto per {} passi. <code>dustcheck draw steps</code> li disegna tutti.", kMostStepsReplayed));
}

}  // namespace

std::string report_page(const Suite& suite, const Ruleset& rules, const Look& look, const Progress& progress) {
    const Tongue say(look.language);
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
    const std::string title = say("Replay report", "Rapporto sugli scenari");
    const std::string summary = summary_of(suite, say);
    std::string body = fmt::format(
        "<header><h1>{0}</h1><p id=\"summary\" class=\"{1}\">{2}</p><p><a href=\"#coverage\">{3}</a></p></header>\n"
        "<main><nav><input id=\"filter\" type=\"search\" placeholder=\"{4}\" aria-label=\"{4}\">\n<ol "
        "id=\"results\">\n{5}</ol></nav>\n{6}</main>\n",
        title, suite.count(Status::Passed) < std::ssize(suite.results) ? "bad" : "good", summary,
        say("{} of {} rules reached", "{} regole raggiunte su {}",
            in_force - std::ssize(suite.coverage.never_reached()), in_force),
        say("Filter by name, file or failure", "Filtra per nome, file o errore"), result_list(suite),
        replay_section(say));
    body += coverage_section(suite, rules, say);
    body += fmt::format(
        "<script id=\"data\" "
        "type=\"application/json\">{{\"elements\":{},\n\"replays\":[{}]}}</script>\n<script>\n{}</script>\n",
        packer.elements(), joined(replays, ",\n"), kReportJs);
    return html_page(title + ": " + summary, look, kReportCss, body);
}

}  // namespace dust
