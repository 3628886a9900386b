#include <algorithm>

#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/mutate.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_mutant(const Message& verdict, const Survivor& survivor) {
    const std::string label = say(verdict) + "  ";
    const int indent = display_width(label);
    print(styled(Style::Bad, label));
    print_line(survivor.mutant.in_words);
    print(wrapped(std::string(indent, ' ') + say(survivor.hint), indent));
    print_yaml(survivor.paste, indent + 2);
}

void print_survivors(const MutateReport& report, bool wrote_killers) {
    for (std::size_t i = 0; i < report.survivors.size(); ++i) {
        print_mutant(msg("mutate.survives"), report.survivors[i]);
        if (const SavedFile& killer = report.killers[i]; killer.error && !killer.yaml.empty()) {
            print_saved(killer, {});
        }
    }
    for (const Survivor& undecided : report.undecided) {
        print_mutant(msg("mutate.undecided"), undecided);
    }
    if (!report.unmutated.empty()) {
        print(wrapped(say(msg("mutate.unmutated", {{"keys", comma_list(report.unmutated)}})), 2));
    }
    if (!wrote_killers &&
        std::any_of(report.survivors.begin(), report.survivors.end(), [](auto& one) { return !one.killer.empty(); })) {
        print_line(msg("mutate.use-out"));
    }
    print_line(comma_list(
        {msg("mutate.tally",
             {{"mutants", report.mutants}, {"killed", report.killed()}, {"survived", report.survivors.size()}}),
         report.undecided.empty() ? Message() : msg("mutate.tally-undecided", {{"count", report.undecided.size()}})}));
}

class MutateCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.arguments("PATH", request_.paths, msg("flag.mutate-paths")).required = true;
        flags.texts("--ignore", "KEY", request_.ignored, msg("flag.ignore"));
        flags.toggle("--only-changes", request_.only_changes, msg("flag.only-changes"));
        flags.text("-o,--out", "DIR", request_.out, msg("flag.mutate-out"));
        declare_rules(flags, request_.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
        declare_shard(flags, request_.shard);
    }

    Exit run() override {
        return ask_and_print(request_, format_,
                             [&](const MutateReport& report) { print_survivors(report, !request_.out.empty()); });
    }

private:
    MutateRequest request_;
    Format format_ = Format::Text;
};

const Registered<MutateCommand> kMutate("mutate", msg("command.mutate"), "mutate scenarios/conformance");

}  // namespace

}  // namespace dust
