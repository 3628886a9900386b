#include <fmt/format.h>

#include <sstream>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/odds_text.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "checkers/compare/changes.hpp"
#include "checkers/compare/odds_shift.hpp"
#include "checkers/compare/verdicts.hpp"
#include "checkers/compare/witness.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

struct Difference {
    std::vector<Change> changes;
    SuiteComparison suite;
    WitnessSearch search{};
    OddsShifts odds{};

    // Finding no witness is no proof that a changed parameter changes nothing.
    bool may_change_play() const {
        return std::any_of(changes.begin(), changes.end(), [](const Change& change) { return !change.wording_only; });
    }
};

void print_indented(const std::string& lines, int indent) {
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line);) {
        print(wrapped(std::string(indent, ' ') + line, indent + 4));
    }
}

void print_change(const Change& change) {
    constexpr std::size_t kShort = 50;
    const std::string a = to_yaml(change.a);
    const std::string b = to_yaml(change.b);
    const std::string aside = change.wording_only ? " (wording only)" : "";
    if (change.a.kind() == Doc::Kind::Null || change.b.kind() == Doc::Kind::Null) {
        const bool in_a = change.b.kind() == Doc::Kind::Null;
        print_line(fmt::format("  {}: only in {}", change.key, in_a ? "A" : "B"));
        print_indented(in_a ? a : b, 6);
    } else if (a.size() + b.size() < kShort) {
        print_line(fmt::format("  {}: {} -> {}{}", change.key, a, b, aside));
    } else {
        print_line(fmt::format("  {}{}, in A:", change.key, aside));
        print_indented(a, 6);
        print_line("    and in B:");
        print_indented(b, 6);
    }
}

std::string verdict_in_words(const Result& result) {
    return result.status == Status::Passed ? "passes"
           : result.failure                ? "fails: " + result.failure->message()
                                           : std::string("cannot be read: ") + result.errors.front().what();
}

class DiffCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("A", a_.name, "A ruleset, built in or a file").required = true;
        flags.argument("B", b_.name, "Another").required = true;
        flags.arguments("PATH", paths_, "Scenarios to replay under both");
        flags.text("-o,--out", "FILE", out_, "Where to write a scenario that passes under A and fails under B");
        flags.text("--map", "MAP", map_, "Look for that scenario on this map (default: on random maps)");
        flags.number("--trials", options_.trials, 0, 1'000'000'000,
                     fmt::format("Random positions to look for it from (default: {})", options_.trials));
        declare_seed(flags, options_.seed);
        declare_format(flags, format_);
        declare_jobs(flags, jobs_);
    }

    Exit run() override {
        std::vector<std::string> inputs = paths_;
        inputs.insert(inputs.end(), {a_.name, b_.name, map_});
        check_output(out_, inputs);
        DocumentLoader loader;
        a_.rules = loader.ruleset_named(a_.name);
        b_.rules = loader.ruleset_named(b_.name);
        options_.map = map_.empty() ? nullptr : loader.map_named(map_);
        Difference found{changes_between(*a_.rules, *b_.rules), compare_suites(paths_, a_, b_, jobs_)};
        if (!paths_.empty() && found.suite.scenarios == 0 && found.suite.errors.empty()) {
            throw InputError("", "found no scenario to compare");
        }
        if (found.may_change_play()) {
            found.odds = odds_shifts(a_.rules, b_.rules);
            found.search = find_witness(a_.rules, b_.rules, options_);
        }
        if (found.search.witness && !out_.empty()) {
            write_file(out_, found.search.yaml);
        }
        std::for_each(found.suite.errors.begin(), found.suite.errors.end(), print_error);
        format_ == Format::Json ? print_json(difference_doc(found)) : print_difference(found);
        return !found.suite.errors.empty()                               ? Exit::BadInput
               : found.may_change_play() || !found.suite.changes.empty() ? Exit::Failed
                                                                         : Exit::Held;
    }

private:
    void print_difference(const Difference& found) const {
        print_line(fmt::format("A is {}, and B is {}.", a_.name, b_.name));
        print_line();
        print_line(
            found.changes.empty() ? "They have the same parameters and house rules." : "Parameters and house rules",
            Style::Strong);
        std::for_each(found.changes.begin(), found.changes.end(), print_change);
        if (!paths_.empty()) {
            print_verdicts(found.suite);
        }
        if (found.may_change_play()) {
            print_odds_shifts(found.odds);
            print_witness(found.search);
        }
    }

    static void print_verdicts(const SuiteComparison& suite) {
        print_line();
        print_line(fmt::format("Scenarios: {} of {} change their verdict", suite.changes.size(), suite.scenarios),
                   Style::Strong);
        for (const VerdictChange& change : suite.changes) {
            print_line(fmt::format("  {} ({}), from step {}", change.a.name, change.a.file, change.step));
            print(wrapped("    A " + verdict_in_words(change.a), 6) +
                  wrapped("    B " + verdict_in_words(change.b), 6));
        }
    }

    static void print_odds_shifts(const OddsShifts& odds) {
        print_line();
        print_line(fmt::format("Odds: {} of {} typical battles shift", odds.shifted.size(), odds.battles),
                   Style::Strong);
        for (const OddsShift& shift : odds.shifted) {
            std::vector<std::string> endings;
            for (const Outcome ending : kBattleEndings) {
                if (percent(shift.a[ending]) != percent(shift.b[ending])) {
                    endings.push_back(fmt::format("{} {} -> {}", ending_word(ending), percent(shift.a[ending]),
                                                  percent(shift.b[ending])));
                }
            }
            print_line("  " + shift.battle);
            print_line("    " + (endings.empty() ? "by less than 0.1%" : joined(endings)));
        }
    }

    void print_witness(const WitnessSearch& search) const {
        print_line();
        if (!search.witness) {
            print_line("No witness was found", Style::Strong);
            print(wrapped(
                fmt::format("  The rulesets differ, but no scenario that passes under A and fails under B turned "
                            "up in {} of play from {}. That is no proof that none exists: --trials looks "
                            "harder. What only B has, such as a new unit, shows with A and B swapped.",
                            counted(search.steps, "step"), counted(search.trials, "random position")),
                2));
            return;
        }
        print_line(fmt::format("A witness of {}, which passes under A and fails under B",
                               counted(std::ssize(search.witness->steps), "step")),
                   Style::Strong);
        out_.empty() ? print_indented(search.yaml, 4) : print_steps(*search.witness);
        print(wrapped("  Under B, " + search.under_b.message(), 4));
        print_line(out_.empty() ? "  --out FILE writes it to a file."
                                : fmt::format("  See it fail with: dustcheck run {} --rules {}", out_, b_.name));
    }

    Doc difference_doc(const Difference& found) const {
        Doc doc = Doc::mapping(
            {{"parameters", Doc::list()},
             {"scenarios", Doc::list()},
             {"witness", Doc()},
             {"searched", Doc::mapping({{"trials", found.search.trials}, {"steps", found.search.steps}})}});
        for (const Change& change : found.changes) {
            doc["parameters"].add(Doc::mapping({{"key", change.key}, {"a", change.a}, {"b", change.b}}));
        }
        for (const VerdictChange& change : found.suite.changes) {
            doc["scenarios"].add(Doc::mapping({{"name", change.a.name},
                                               {"a", word(change.a.status)},
                                               {"b", word(change.b.status)},
                                               {"file", change.a.file},
                                               {"step", change.step}}));
        }
        doc["odds"] = Doc::list();
        for (const OddsShift& shift : found.odds.shifted) {
            Doc entry = Doc::mapping({{"battle", shift.battle}});
            for (const Outcome ending : kBattleEndings) {
                entry["a"][ending_word(ending)] = shift.a[ending];
                entry["b"][ending_word(ending)] = shift.b[ending];
            }
            doc["odds"].add(entry);
        }
        if (found.search.witness) {
            doc["witness"] = Doc::mapping({{"file", out_.empty() ? Doc() : Doc(out_)},
                                           {"steps", found.search.witness->steps.size()},
                                           {"yaml", found.search.yaml}});
        }
        return doc;
    }

    NamedRules a_;
    NamedRules b_;
    std::vector<std::string> paths_;
    std::string out_;
    std::string map_;
    WitnessOptions options_;
    Format format_ = Format::Text;
    int jobs_ = 1;
};

const Registered<DiffCommand> kDiff("diff", "Show what changes between two rulesets, with a short witness",
                                    "diff standard quick scenarios/examples --out witness.yaml");

}  // namespace
}  // namespace dust
