#include "checkers/replay/failure.hpp"

#include <fmt/format.h>

#include "engine/catalogue.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<std::string> ids_in(const std::vector<Ruling>& rulings) {
    std::vector<std::string> ids(rulings.size());
    std::transform(rulings.begin(), rulings.end(), ids.begin(), [](const Ruling& ruling) { return ruling.id; });
    return ids;
}

}  // namespace

std::vector<std::string> Failure::rules() const {
    return ids_in(kind == FailureKind::Accepted ? wanted : rulings);
}

std::string Failure::headline() const {
    const std::string subject = step == 0 ? "the starting position" : fmt::format("step {}", step);
    switch (kind) {
        case FailureKind::Refused: return subject + " is refused";
        case FailureKind::Accepted:
            return fmt::format("{} is allowed, but should be refused under {}", subject, listed(ids_in(wanted), "and"));
        case FailureKind::WrongRule:
            return fmt::format("{} is refused, but not under {}", subject, listed(ids_in(wanted), "or"));
        case FailureKind::Expectation:
            return step == 0 ? subject + " is not as expected"
                             : fmt::format("after {}, not all is as expected", subject);
        case FailureKind::Invariant: return fmt::format("{} breaks {}", subject, rulings.front().id);
        default: return fmt::format("{} names what these rules lack", step == 0 ? "the scenario" : subject);
    }
}

std::vector<std::string> Failure::details() const {
    std::vector<std::string> lines;
    if (!action.empty()) {
        lines.push_back(action);
    }
    for (const Ruling& ruling : kind == FailureKind::Accepted ? wanted : rulings) {
        append_lines(ruling, lines);
    }
    for (const Mismatch& mismatch : mismatches) {
        lines.push_back(
            fmt::format("{}: expected {}, but it is {}", mismatch.what, mismatch.expected, mismatch.actual));
    }
    return lines;
}

std::string Failure::message() const {
    std::string text = headline();
    for (const std::string& line : details()) {
        text += line.starts_with(' ') ? fmt::format(" ({})", trimmed(line)) : (text.ends_with('.') ? " " : "; ") + line;
    }
    return text;
}

std::vector<Ruling> rulings_of(const Game& game, const std::vector<Remark>& violations) {
    std::vector<Ruling> rulings;
    for (const Remark& violation : violations) {
        const std::string_view id = id_of(violation.rule, game.rules());
        const auto known =
            std::find_if(rulings.begin(), rulings.end(), [&](const Ruling& one) { return one.id == id; });
        Ruling& ruling =
            known != rulings.end()
                ? *known
                : rulings.emplace_back(Ruling{std::string(id), english_sentence(violation.rule, game.rules())});
        std::string particulars = describe(game, violation);
        if (ruling.particulars.empty() || ruling.particulars.back() != particulars) {
            ruling.particulars.push_back(std::move(particulars));
        }
    }
    return rulings;
}

Ruling ruling_of(const Breach& breach) {
    return {breach.id, breach.sentence, {breach.particulars}};
}

void append_lines(const Ruling& ruling, std::vector<std::string>& lines) {
    lines.push_back(fmt::format("{}: {}", ruling.id, ruling.sentence));
    for (const std::string& particulars : ruling.particulars) {
        lines.push_back("  " + particulars);
    }
}

}  // namespace dust
