#include <fmt/format.h>

#include "app/api/bridge.hpp"
#include "checkers/replay/resolve.hpp"
#include "dsl/read/step_reader.hpp"
#include "dsl/write/writers.hpp"
#include "dsl/yaml/encoding.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dustcheck {

struct Game::Table {
    static std::unique_ptr<Table> at_end_of(const dust::Suite& suite) {
        for (const dust::Result& result : suite.results) {
            if (result.status != dust::Status::Passed) {
                throw Error(public_result(result).message);
            }
        }
        const dust::Result& only = suite.results.front();
        if (suite.results.size() > 1) {
            throw Error(fmt::format("{}: there are {} scenarios; choose one with the option `filter`\n", only.file,
                                    suite.results.size()));
        }
        const dust::Scenario& scenario = *only.scenario;
        return std::make_unique<Table>(Table{only.scenario,
                                             {*scenario.rules, *scenario.map, scenario.players},
                                             only.trace->game,
                                             only.trace->state,
                                             dust::Random::for_index(scenario.seed, scenario.steps.size())});
    }

    dust::Action read_action(const std::string& text, dust::Random& dice) const {
        const dust::Document document = dust::parse_single(dust::decode("<step>", text));
        const dust::Step step = dust::read_step(document, *document.root, names);
        if (!step.body || !step.illegal.empty() || !step.expect.empty()) {
            document.root->fail("this takes an action, without 'illegal' or 'expect'");
        }
        return dust::resolve(game, state, step, dice);
    }

    Ruling judge(const dust::Action& action) const {
        dust::Verdict verdict;
        dust::validate(game, state, action, verdict);
        Ruling ruling;
        std::vector<std::string> lines{dust::describe(game, action)};
        for (const dust::Ruling& refusal : dust::rulings_of(game, verdict.violations())) {
            ruling.rules.push_back(refusal.id);
            dust::append_lines(refusal, lines);
        }
        ruling.explanation = dust::joined(lines, "\n");
        return ruling;
    }

    void apply(const dust::Action& action) {
        dust::State after = state;
        dust::Events events;
        dust::apply(game, after, action, events);
        if (const std::optional<dust::Breach> breach =
                dust::InvariantChecker(game).check_transition(state, action, after)) {
            std::vector<std::string> lines{dust::describe(game, action) + ", which breaks an invariant"};
            dust::append_lines(dust::ruling_of(*breach), lines);
            throw Error(dust::joined(lines, "\n"));
        }
        state = std::move(after);
    }

    std::shared_ptr<const dust::Scenario> scenario;  // owns what `names` refers to
    dust::Names names;
    dust::Game game;
    dust::State state;
    dust::Random random;
};

bool Ruling::refused_under(std::string_view rule) const {
    return std::any_of(rules.begin(), rules.end(), [&](const std::string& id) { return dust::same_word(id, rule); });
}

Game Game::from_file(const std::string& path, const Options& options) {
    return Game(Table::at_end_of(suite_of_path(path, options, true)));
}

Game Game::from_text(const std::string& yaml, const Options& options) {
    return Game(Table::at_end_of(suite_of_text(yaml, options, true)));
}

Game::Game(std::unique_ptr<Table> table) : table_(std::move(table)) {}

Game::Game(const Game& other) : table_(std::make_unique<Table>(*other.table_)) {}

Game& Game::operator=(const Game& other) {
    table_ = Game(other).table_;
    return *this;
}

Game::~Game() = default;

Ruling Game::judge(const std::string& step) const {
    dust::Random random = table_->random;
    return with_public_errors([&] { return table_->judge(table_->read_action(step, random)); });
}

Ruling Game::play(const std::string& step) {
    return with_public_errors([&] {
        dust::Random random = table_->random;
        const dust::Action action = table_->read_action(step, random);
        Ruling ruling = table_->judge(action);
        if (ruling.allowed()) {
            table_->apply(action);
            table_->random = random;
        }
        return ruling;
    });
}

bool Game::holds(const std::string& expression) const {
    return with_public_errors([&] {
        // A copy, since an interpreter keeps each expression that it has compiled.
        const dust::Game game = table_->game;
        return game.holds(dust::expression_from("<expression>", expression), {&table_->state, table_->state.turn()});
    });
}

std::string Game::state_as_json() const {
    return dust::to_json(dust::write_expectation(table_->game, dust::snapshot(table_->game, table_->state)));
}

}  // namespace dustcheck
