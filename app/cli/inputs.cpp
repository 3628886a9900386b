#include "app/cli/inputs.hpp"

#include <fmt/format.h>

#include <charconv>

#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/workspace/workspace.hpp"
#include "dsl/write/writers.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Null for a map or a ruleset.
const std::string* scenario_name_of(const LoadedDocument& loaded) {
    return std::visit(Overloaded{[](const SharedRules&) -> const std::string* { return nullptr; },
                                 [](const std::shared_ptr<const Map>&) -> const std::string* { return nullptr; },
                                 [](const auto& named) { return &named.name; }},
                      loaded);
}

std::string names_to_choose_from(const std::vector<LoadedDocument*>& scenarios) {
    constexpr std::size_t kMostListed = 8;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(scenarios.size(), kMostListed); ++i) {
        names.push_back(in_quotes(*scenario_name_of(*scenarios[i])));
    }
    return joined(names) + (scenarios.size() > kMostListed ? ", ..." : "");
}

// A whole name wins over a part of one.
LoadedDocument& choose(const std::string& path, std::vector<LoadedDocument>& documents, const std::string& name) {
    std::vector<LoadedDocument*> scenarios;
    std::vector<LoadedDocument*> matches;
    for (LoadedDocument& loaded : documents) {
        const std::string* its_name = scenario_name_of(loaded);
        if (its_name == nullptr) {
            continue;
        }
        // A document too broken to have a name may hide the scenario that is wanted.
        if (its_name->empty() || (!name.empty() && same_word(*its_name, name))) {
            return loaded;
        }
        scenarios.push_back(&loaded);
        if (contains_words(*its_name, name)) {
            matches.push_back(&loaded);
        }
    }
    if (matches.size() == 1 || (scenarios.empty() && documents.size() == 1 && name.empty())) {
        return matches.empty() ? documents.front() : *matches.front();
    }
    if (scenarios.empty()) {
        throw InputError(path, "the file has no scenario");
    }
    if (matches.empty()) {
        throw InputError(path, fmt::format("no scenario has {} in its name; the file has {}", in_quotes(name),
                                           names_to_choose_from(scenarios)));
    }
    throw InputError(path, fmt::format("{} scenarios {}; choose one with --name: {}", matches.size(),
                                       name.empty() ? "are in this file" : "match", names_to_choose_from(matches)));
}

}  // namespace

void declare_format(Flags& flags, Format& format) {
    flags.choice("--format", format, "The form of the output (default: text)", 2);
}

void declare_jobs(Flags& flags, int& jobs) {
    constexpr int kMostJobs = 1024;
    jobs = all_cores();
    flags.number("-j,--jobs", jobs, 1, kMostJobs, "Threads to use (default: all cores); results do not depend on it");
}

void declare_shard(Flags& flags, Shard& shard) {
    flags.custom("--shard", "I/N", "Do only the Ith of N disjoint shares of the work", [&](const std::string& text) {
        constexpr int kMostShards = 1'000'000;
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) {
            throw InputError("", fmt::format("--shard takes I/N, such as 1/4, not {}", in_quotes(text)));
        }
        shard.count =
            static_cast<int>(Flags::parse_number("the N of --shard I/N", text.substr(slash + 1), 1, kMostShards));
        shard.index =
            static_cast<int>(Flags::parse_number("the I of --shard I/N", text.substr(0, slash), 1, shard.count)) - 1;
    });
}

void declare_seed(Flags& flags, std::uint64_t& seed) {
    flags.custom(
        "--seed", "S", fmt::format("Decides all that is random (default: {})", seed), [&](const std::string& text) {
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
            if (error != std::errc{} || end != text.data() + text.size()) {
                throw InputError("", fmt::format("--seed takes a whole number from 0 up, not {}", in_quotes(text)));
            }
        });
}

void RulesFlag::declare(Flags& flags) {
    flags.text("--rules", "R", name_, "A ruleset, built in or a file, to use in place of 'standard'");
}

DocumentLoader& RulesFlag::loader() {
    if (!loader_) {
        loader_.emplace(name_.empty() ? nullptr : DocumentLoader().ruleset_named(name_));
    }
    return *loader_;
}

void FileFlags::declare(Flags& flags, bool required, const std::string& help) {
    flags.argument("FILE", path_, help).required = required;
    flags.text("--name", "TEXT", name_, "Chooses among the file's scenarios, by name or part of it");
    flags.number("--step", step_, 0, kMaxSteps, "Take the state after this step (0: the start; default: the end)");
}

LoadedDocument FileFlags::document(DocumentLoader& loader) const {
    std::vector<LoadedDocument> documents;
    loader.load(read_source(path_), [&](LoadedDocument& loaded) { documents.push_back(std::move(loaded)); });
    LoadedDocument& chosen = choose(path_, documents, name_);
    if (const auto* bad = std::get_if<BadDocument>(&chosen)) {
        throw InputError(bad->error);
    }
    if (const auto* undeclared = std::get_if<UndeclaredScenario>(&chosen)) {
        print_error(undeclared->error);
        throw Stopped{};
    }
    return std::move(chosen);
}

Scenario FileFlags::scenario(DocumentLoader& loader) const {
    LoadedDocument loaded = document(loader);
    if (auto* scenario = std::get_if<Scenario>(&loaded)) {
        return std::move(*scenario);
    }
    throw InputError(path_, fmt::format("this is a {}, where a scenario is needed",
                                        std::holds_alternative<SharedRules>(loaded) ? "ruleset" : "map"));
}

Opened FileFlags::play(Scenario scenario, bool keep_frames) const {
    if (step_ > std::ssize(scenario.steps)) {
        throw InputError(path_, fmt::format("there is no step {}: the scenario has {}", *step_,
                                            counted(std::ssize(scenario.steps), "step")));
    }
    ReplayOptions options{.keep_frames = keep_frames};
    options.last_step = step_.value_or(options.last_step);
    Trace trace = replay(scenario, options);
    return {std::move(scenario), std::move(trace)};
}

Opened FileFlags::open(DocumentLoader& loader) const {
    Opened opened = play(scenario(loader), false);
    if (opened.trace.failure) {
        print_aside(failure_text(*opened.trace.failure, path_, opened.scenario.source.get()) +
                    "The scenario must pass as far as the state to start from; --step chooses an earlier one.\n");
        throw Stopped{};
    }
    return opened;
}

void TableFlags::declare(Flags& flags) {
    flags.text("--map", "MAP", map_, "The map: 'world' (the default) or a file");
    flags.number("--players", players_, kMinPlayers, kMaxPlayers,
                 fmt::format("The number of players (default: {})", default_players_));
}

Scenario TableFlags::scenario(DocumentLoader& loader, const SharedRules& rules) const {
    return from_the_deal(rules, map_.empty() ? world_map() : loader.map_named(map_),
                         players_.value_or(default_players_));
}

void check_output(const std::string& path, const std::vector<std::string>& inputs) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (path == "-") {
        throw InputError("", "--out takes the name of a file, not '-'");
    }
    if (fs::is_directory(path, error)) {
        throw InputError(path, "cannot write the file: it is a folder");
    }
    if (const fs::path folder = fs::path(path).parent_path(); !folder.empty() && !fs::is_directory(folder, error)) {
        throw InputError(path, "cannot write the file: its folder does not exist");
    }
    if (std::any_of(inputs.begin(), inputs.end(), [&](auto& input) { return fs::equivalent(input, path, error); })) {
        throw InputError(path, "this is an input, and the result would replace it; name another file with --out");
    }
}

void save_scenario(const std::string& path, const Scenario& scenario) {
    write_file(path, to_yaml_file(write_scenario(scenario)));
}

}  // namespace dust
