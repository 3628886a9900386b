#include "app/cli/results.hpp"

#include <fmt/format.h>

#include "app/cli/output.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_remarks(const Game& game, const std::vector<Remark>& remarks, std::string_view lead) {
    for (const Remark& remark : remarks) {
        print(fmt::format("        {}{} {}\n", lead, printable(describe(game, remark)),
                          styled(Style::Faint, fmt::format("[{}]", id_of(remark.rule, game.rules())))));
    }
}

Doc failure_doc(const Failure& failure) {
    Doc doc = Doc::mapping({{"step", failure.step},
                            {"line", failure.place.line},
                            {"kind", word(failure.kind)},
                            {"rules", Doc::list_of(failure.rules())},
                            {"message", failure.message()}});
    Doc mismatches = Doc::list();
    for (const Mismatch& mismatch : failure.mismatches) {
        mismatches.add(
            Doc::mapping({{"what", mismatch.what}, {"expected", mismatch.expected}, {"actual", mismatch.actual}}));
    }
    doc.set_unless_empty("mismatches", mismatches);
    return doc;
}

Doc error_doc(const InputError& error) {
    return Doc::mapping(
        {{"file", error.file()}, {"line", error.line()}, {"column", error.column()}, {"message", error.what()}});
}

}  // namespace

std::string failure_text(const Failure& failure, const std::string& file, const Source* source) {
    std::string text = source == nullptr ? fmt::format("{}: {}\n", printable(file), printable(failure.headline()))
                                         : fmt::format("{}:{}:{}: {}\n{}", printable(source->name), failure.place.line,
                                                       column_of(*source, failure.place), printable(failure.headline()),
                                                       excerpt(*source, failure.place));
    for (const std::string& line : failure.details()) {
        text += wrapped("  " + line, 6);
    }
    return text;
}

void print_narration(const Scenario& scenario, const Trace& trace) {
    const Game& game = trace.game;
    for (int number = 0; number < std::ssize(trace.frames); ++number) {
        const Frame& frame = trace.frames[number];
        const State& state = frame.after;
        const std::string what = frame.action ? describe(game, *frame.action)
                                 : number > 0 ? "a check of the position"
                                              : fmt::format("round {}, phase {}", state.round, word(state.phase));
        print_line(fmt::format("  {:>3}. {}", number, what));
        if (number > 0 && !scenario.steps[number - 1].note.empty()) {
            print_line("        \"" + scenario.steps[number - 1].note + '"', Style::Faint);
        }
        print_remarks(game, frame.violations, "refused: ");
        print_remarks(game, frame.events, "");
    }
}

void print_steps(const Scenario& scenario) {
    const Trace trace = replay(scenario, {.keep_frames = true});
    for (int number = 1; number < std::ssize(trace.frames); ++number) {
        if (const Frame& frame = trace.frames[number]; frame.action) {
            print_line(fmt::format("  {:>2}. {}", number, describe(trace.game, *frame.action)));
        }
    }
}

void print_rulings(const std::vector<Ruling>& rulings) {
    std::vector<std::string> lines;
    for (const Ruling& ruling : rulings) {
        append_lines(ruling, lines);
    }
    for (const std::string& line : lines) {
        print(wrapped("  " + line, 6));
    }
}

void print_coverage(const CoverageTable& coverage) {
    print_line(fmt::format("{:<30}{:>12}{:>12}", "rule", "applied", "refused"), Style::Strong);
    for (const CoverageTable::Row& row : coverage.rows()) {
        print_line(fmt::format("{:<30}{:>12}{:>12}{}", row.id, row.counts.applied,
                               row.refuses ? std::to_string(row.counts.refused) : "-",
                               row.switched_on ? "" : "  (switched off)"));
    }
    print_never_reached(coverage);
}

void print_never_reached(const CoverageTable& coverage) {
    const std::vector<std::string> missed = coverage.never_reached();
    print(missed.empty() ? "Every rule that is switched on was reached.\n"
                         : wrapped("Never reached: " + joined(missed), 2));
}

Doc result_doc(const Result& result) {
    Doc doc = Doc::mapping({{"name", result.name}, {"file", result.file}, {"status", word(result.status)}});
    if (result.status == Status::Error) {
        doc["error"] = error_doc(result.errors.front());
        doc["errors"] = Doc::list();
        for (const InputError& error : result.errors) {
            doc["errors"].add(error_doc(error));
        }
        return doc;
    }
    doc["steps"] = result.steps;
    if (result.failure) {
        doc["failure"] = failure_doc(*result.failure);
    }
    if (result.trace) {
        doc["final"] = write_expectation(result.trace->game, snapshot(result.trace->game, result.trace->state));
    }
    return doc;
}

std::string why_no_scenario(const Suite& suite, const std::vector<std::string>& paths) {
    if (suite.left_out > 0) {
        return fmt::format("no scenario is selected: --filter and --tag leave out all {}", suite.left_out);
    }
    return fmt::format("found no scenario in {}{}", listed(paths, "or"),
                       suite.other_documents > 0 ? ", only maps and rulesets, which are valid" : "");
}

Exit exit_for(const Suite& suite) {
    return suite.count(Status::Error) > 0    ? Exit::BadInput
           : suite.count(Status::Failed) > 0 ? Exit::Failed
                                             : Exit::Held;
}

}  // namespace dust
