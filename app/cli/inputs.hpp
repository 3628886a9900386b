#pragma once

#include <optional>
#include <string>

#include "app/cli/flags.hpp"
#include "checkers/parallel.hpp"
#include "checkers/replay/replay.hpp"
#include "dsl/workspace/loader.hpp"

// The flags that several commands share, and what they open.
namespace dust {

enum class Format : std::uint8_t { Text, Json, Junit };

template <>
inline constexpr auto kWords<Format> = word_list("text", "json", "junit");

// --format text|json
void declare_format(Flags& flags, Format& format);
// --jobs, which is set here to its default of all cores.
void declare_jobs(Flags& flags, int& jobs);
void declare_shard(Flags& flags, Shard& shard);
void declare_seed(Flags& flags, std::uint64_t& seed);

// --rules
class RulesFlag {
public:
    void declare(Flags& flags);

    const std::string& name() const { return name_; }
    // With the substitute in force.
    DocumentLoader& loader();
    const SharedRules& rules() { return loader().base_rules(); }

private:
    std::string name_;
    std::optional<DocumentLoader> loader_;
};

// A scenario, played as far as `--step` asks.
struct Opened {
    Scenario scenario;
    Trace trace;
};

// FILE, --name and --step
class FileFlags {
public:
    void declare(Flags& flags, bool required, const std::string& help);

    const std::string& path() const { return path_; }
    const std::optional<int>& step() const { return step_; }

    // The scenario that FILE and --name choose, or else the file's only document.
    LoadedDocument document(DocumentLoader& loader) const;
    // Plays it up to --step, or up to its failure.
    Opened play(Scenario scenario, bool keep_frames = true) const;
    // For work that goes on from the state: throws Stopped, with the ruling printed, if the scenario fails first.
    Opened open(DocumentLoader& loader) const;
    Scenario scenario(DocumentLoader& loader) const;

private:
    std::string path_;
    std::string name_;
    std::optional<int> step_;
};

// A check failed before the command's own work could start, and that has been reported: exit 1.
struct Stopped {};

// --map and --players, for games that start at the deal.
class TableFlags {
public:
    explicit TableFlags(int default_players) : default_players_(default_players) {}

    void declare(Flags& flags);

    bool given() const { return !map_.empty() || players_.has_value(); }
    Scenario scenario(DocumentLoader& loader, const SharedRules& rules) const;

private:
    int default_players_;
    std::string map_;
    std::optional<int> players_;
};

// Throws InputError, before any long work, for an --out that cannot be written or would replace one of the inputs.
void check_output(const std::string& path, const std::vector<std::string>& inputs);

// Writes a scenario as a self-contained file.
void save_scenario(const std::string& path, const Scenario& scenario);

}  // namespace dust
