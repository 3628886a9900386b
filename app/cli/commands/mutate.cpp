#include "checkers/compare/mutate.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "dsl/workspace/workspace.hpp"
#include "engine/catalogue.hpp"
#include "engine/parameters.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class MutateCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.arguments("PATH", paths_, "The suite: files, or folders of them").required = true;
        flags.texts("--ignore", "KEY", ignored_,
                    "Leave out these mutants, such as victory.vp, setup or 'units.*.cost'");
        flags.text("-o,--out", "DIR", out_, "Write there the scenarios that the hints are about");
        rules_.declare(flags);
        declare_format(flags, format_);
        declare_jobs(flags, jobs_);
        declare_shard(flags, shard_);
    }

    Exit run() override {
        const NamedRules base{rules_.name(), rules_.rules()};
        const std::vector<Mutant> mutants = chosen_mutants(*base.rules);
        const std::vector<std::shared_ptr<const Source>> sources = read_sources(paths_);
        require_passing(sources, base);
        const std::vector<Survivor> survivors = [&] {
            ProgressBar bar("mutants");
            return survivors_of(mutants, base, sources, jobs_, bar.callback());
        }();
        write_killers(survivors);
        format_ == Format::Json ? print_json(survivors_doc(mutants.size(), survivors))
                                : print_survivors(mutants.size(), survivors);
        return survivors.empty() ? Exit::Held : Exit::Failed;
    }

private:
    std::vector<Mutant> chosen_mutants(const Ruleset& rules) const {
        const std::vector<Mutant> all = mutants_of(rules);
        std::for_each(ignored_.begin(), ignored_.end(),
                      [&](const std::string& key) { require_known(key, all, rules); });
        std::vector<Mutant> chosen;
        std::int64_t index = 0;
        for (const Mutant& mutant : all) {
            const auto ignores = [&](const std::string& key) { return is_ignored(mutant, key); };
            if (std::none_of(ignored_.begin(), ignored_.end(), ignores) && shard_.owns(index++)) {
                chosen.push_back(mutant);
            }
        }
        return chosen;
    }

    // A key that has no mutant is fine to ignore, as long as the ruleset has it.
    static void require_known(const std::string& key, std::vector<Mutant> known, const Ruleset& rules) {
        for (const Parameter& parameter : parameters()) {
            known.push_back({std::string(parameter.key), ""});
        }
        for (const UnitType& unit : rules.units) {
            for (const UnitSetting& field : unit_fields()) {
                known.push_back({fmt::format("units.{}.{}", unit.name, field.key), ""});
            }
        }
        for (int rule = 0; rule < rules.rule_count(); ++rule) {
            known.push_back({std::string(id_of(static_cast<Rule>(rule), rules)), ""});
        }
        if (key.empty() || std::none_of(known.begin(), known.end(), [&](auto& one) { return is_ignored(one, key); })) {
            std::vector<std::string_view> keys(known.size());
            std::transform(known.begin(), known.end(), keys.begin(),
                           [](auto& one) { return std::string_view(one.key); });
            throw InputError("", "--ignore: " + unknown_word("key", key, keys));
        }
    }

    void require_passing(const std::vector<std::shared_ptr<const Source>>& sources, const NamedRules& base) const {
        DocumentLoader loader(base.name.empty() ? nullptr : base.rules, base.name);
        const Suite suite = run_suite(sources, loader, {.jobs = jobs_, .keep_traces = true});
        for (const Result& result : suite.results) {
            std::for_each(result.errors.begin(), result.errors.end(), print_error);
            if (result.failure) {
                print_aside(failure_text(*result.failure, result.file, result.source.get()));
            }
        }
        if (suite.results.empty() || suite.count(Status::Error) > 0) {
            throw InputError("", suite.results.empty() ? "found no scenario" : "the suite must be readable as it is");
        }
        if (const int failed = suite.count(Status::Failed); failed > 0) {
            print_aside(fmt::format("The suite must pass unmutated, and {} not.\n",
                                    counted(failed, "scenario does/scenarios do")));
            throw Stopped{};
        }
        const auto has_own_rules = [](const Result& result) { return result.scenario->rules->name != kStandard; };
        if (base.name.empty() && std::all_of(suite.results.begin(), suite.results.end(), has_own_rules)) {
            spdlog::warn(
                "this mutates 'standard', but the scenarios have a ruleset of their own; to mutate that, name it with "
                "--rules");
        }
    }

    void write_killers(const std::vector<Survivor>& survivors) const {
        if (out_.empty()) {
            return;
        }
        make_folder(out_);
        for (const Survivor& survivor : survivors) {
            std::string name;
            for (const char byte : survivor.mutant.description) {
                const bool keeps = std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '.' || byte == '_' ||
                                   (byte & 0x80) != 0;
                name += keeps ? std::string(1, byte) : name.ends_with('-') ? "" : "-";
            }
            if (!survivor.killer.empty()) {
                write_file(std::filesystem::path(out_) / (name + ".yaml"), survivor.killer);
            }
        }
    }

    void print_survivors(std::size_t mutants, const std::vector<Survivor>& survivors) const {
        for (const Survivor& survivor : survivors) {
            print(styled(Style::Bad, "survives  "));
            print_line(survivor.mutant.description);
            print(wrapped("          " + survivor.hint, 10));
        }
        if (out_.empty() &&
            std::any_of(survivors.begin(), survivors.end(), [](auto& one) { return !one.killer.empty(); })) {
            print_line("Each hint starts from a position of its own: --out DIR writes those scenarios in full.");
        }
        print_line(fmt::format("{}, {} killed, {} survived", counted(static_cast<std::int64_t>(mutants), "mutant"),
                               mutants - survivors.size(), survivors.size()));
    }

    static Doc survivors_doc(std::size_t mutants, const std::vector<Survivor>& survivors) {
        Doc doc = Doc::mapping({{"mutants", mutants},
                                {"killed", mutants - survivors.size()},
                                {"survivors", Doc::list()},
                                {"hints", Doc::mapping()}});
        for (const Survivor& survivor : survivors) {
            doc["survivors"].add(survivor.mutant.description);
            doc["hints"][survivor.mutant.description] = survivor.hint;
        }
        return doc;
    }

    std::vector<std::string> paths_;
    std::vector<std::string> ignored_;
    std::string out_;
    RulesFlag rules_;
    Format format_ = Format::Text;
    int jobs_ = 1;
    Shard shard_;
};

const Registered<MutateCommand> kMutate("mutate", "Find the numbers and rules that a suite does not pin down",
                                        "mutate scenarios/conformance");

}  // namespace
}  // namespace dust
