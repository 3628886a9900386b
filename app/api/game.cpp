#include <algorithm>

#include "app/api/bridge.hpp"
#include "app/requests/live_game.hpp"
#include "words/text.hpp"

namespace dustcheck {

struct Game::Table {
    Ruling ruling(dust::Answer<dust::Judgement> answer) const {
        const dust::Judgement judgement = report_of(std::move(answer), context);
        Ruling shown;
        std::vector<std::string> lines{context.language(judgement.action)};
        for (const dust::Ruling& refusal : judgement.refusals) {
            shown.rules.push_back(refusal.id);
            dust::append_lines(refusal, context.language, lines);
        }
        shown.explanation = dust::joined(lines, "\n");
        return shown;
    }

    dust::LiveGame game;
    dust::Context context;
};

bool Ruling::refused_under(std::string_view rule) const {
    return std::any_of(rules.begin(), rules.end(), [&](const std::string& id) { return dust::same_word(id, rule); });
}

Game Game::from_file(const std::string& path, const Options& options) {
    const dust::Context context = context_for(options);
    dust::RunRequest request = run_request(path, options);
    request.final = true;
    const std::vector<dust::Result> results = report_of(dust::ask(request, context), context).suite.results;
    for (const dust::Result& result : results) {
        if (result.status != dust::Status::Passed) {
            throw Error(public_result(result, context.language).message);
        }
    }
    if (results.size() > 1) {
        throw Error(text_of({{dust::msg("choice.use-filter", {{"count", results.size()}}), {results.front().file}}},
                            context.language));
    }
    return Game(std::make_unique<Table>(Table{dust::LiveGame(results.front()), context}));
}

Game Game::from_text(const std::string& yaml, const Options& options) {
    return from_file(kTextName, with_text(options, yaml));
}

Game::Game(std::unique_ptr<Table> table) : table_(std::move(table)) {}

Game::Game(const Game& other) : table_(std::make_unique<Table>(*other.table_)) {}

Game& Game::operator=(const Game& other) {
    table_ = Game(other).table_;
    return *this;
}

Game::~Game() = default;

Ruling Game::judge(const std::string& step) const {
    return table_->ruling(table_->game.judge(step, table_->context));
}

Ruling Game::play(const std::string& step) {
    return table_->ruling(table_->game.play(step, table_->context));
}

bool Game::holds(const std::string& expression) const {
    return report_of(table_->game.holds(expression, table_->context), table_->context);
}

std::string Game::random_step(std::uint64_t seed) const {
    return report_of(table_->game.random_step(seed, table_->context), table_->context);
}

std::string Game::state_as_json() const {
    return dust::to_json(table_->game.state());
}

}  // namespace dustcheck
