#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// The rules of Dust, for C++17 and later. Scenarios, steps and expressions are text, written as in the files, and
// rules go by their IDs. This header, gmock.hpp and rapidcheck.hpp are the whole public interface.
namespace dustcheck {

// Such as "0.1.0".
std::string version();

// Input that is not understood, or a game that cannot go on. `what()` is the text that the program would print,
// with the file, line and column of each error.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Options {
    // A built-in name or a path, in place of `standard`: the program's --rules.
    std::string rules{};
    // Only the scenarios with this in their name.
    std::string filter{};
    // Of messages, such as "it": the program's --lang. By default English.
    std::string language{};
    // Files in memory, by their paths. They are read in place of those on the disk, by `extends` and `map` too.
    std::map<std::string, std::string> files{};
    // Any warning throws Error: the program's --strict.
    bool strict = false;
    // More rulesets, applied after `rules` in this order: the program's --rules, repeated.
    std::vector<std::string> more_rules{};
};

enum class Status { Passed, Failed, BadInput };

// Of one scenario, or of a document that could not be read.
struct Result {
    std::string name;
    std::string file;
    Status status = Status::Passed;
    int step = 0;                    // that failed, from 1; 0 is the starting position
    int line = 0;                    // of the failure or the first error; 0 if there is none
    std::vector<std::string> rules;  // the IDs of the rules or the invariant that a failure is about
    std::string message;             // empty if it passed

    bool passed() const { return status == Status::Passed; }
};

// Replays each scenario of a file, or of the files below a folder, with every invariant checked at every step.
// A bad file is a Result. Throws Error if there is no scenario, or if `options.rules` is bad.
std::vector<Result> run(const std::string& path, const Options& options = {});

// The same for YAML in memory. Paths in it are relative to the working folder.
std::vector<Result> run_text(const std::string& yaml, const Options& options = {});

// Of input that is valid, and is likely a slip.
struct Warning {
    std::string code;  // the same in every language, such as "slip.no-links"
    std::string message;
    std::string file;
    int line = 0;  // from 1; both are 0 if it is about a whole file
    int column = 0;
};

struct Report {
    std::vector<Result> results;
    std::vector<Warning> warnings;
};

// As `run`, with the warnings too.
Report check(const std::string& path, const Options& options = {});

// What the rules say of one action.
struct Ruling {
    std::vector<std::string> rules;  // the ID of each rule that refuses it
    std::string explanation;         // the action in words, then each of those rules with its particulars

    bool allowed() const { return rules.empty(); }
    // Letter case plays no part.
    bool refused_under(std::string_view rule) const;
};

// A game in progress. A copy plays on by itself. Each thread needs its own, even for the const functions.
class Game {
public:
    // The game at the end of a scenario. Each throws Error unless there is exactly one (`options.filter` chooses
    // among several), and it passes.
    static Game from_file(const std::string& path, const Options& options = {});
    static Game from_text(const std::string& yaml, const Options& options = {});

    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    // `step` is an action, with `by` if need be: "attack: {from: alps, to: rome}". Throws Error if it is not one.
    Ruling judge(const std::string& step) const;

    // Judges the step, and plays it if it is allowed. Throws Error, and changes nothing, if that breaks an invariant.
    Ruling play(const std::string& step);

    // Whether a condition is true now: "owner('rome') == 'red'". Throws Error if it is not one.
    bool holds(const std::string& expression) const;

    // A legal step for `play`, with nothing left to chance; empty if nothing can happen. The seed decides which.
    std::string random_step(std::uint64_t seed) const;

    // The whole state in the vocabulary of `expect`.
    std::string state_as_json() const;

private:
    struct Table;

    explicit Game(std::unique_ptr<Table> table);

    std::unique_ptr<Table> table_;
};

}  // namespace dustcheck
