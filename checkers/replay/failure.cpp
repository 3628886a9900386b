#include "checkers/replay/failure.hpp"

#include <fmt/format.h>

#include "engine/catalogue.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<std::string> ids_in(const std::vector<Ruling>& rulings) {
    std::vector<std::string> ids(rulings.size());
    std::transform(rulings.begin(), rulings.end(), ids.begin(), [](const Ruling& ruling) { return ruling.id; });
    return ids;
}

Message in_words(const Mismatch& mismatch) {
    return msg("failure.mismatch",
               {{"what", mismatch.what}, {"expected", mismatch.expected}, {"actual", mismatch.actual}});
}

}  // namespace

Message Ruling::heading() const {
    return msg("ruling.rule", {{"id", id}, {"sentence", sentence}});
}

std::vector<std::string> Failure::rules() const {
    return ids_in(cited());
}

Message Failure::headline() const {
    switch (kind) {
        case FailureKind::Refused: return msg("failure.refused", {{"step", step}});
        case FailureKind::Accepted:
            return msg("failure.accepted", {{"step", step}, {"rules", and_list(ids_in(wanted))}});
        case FailureKind::WrongRule:
            return msg("failure.wrong-rule", {{"step", step}, {"rules", or_list(ids_in(wanted))}});
        case FailureKind::Expectation: return msg("failure.expectation", {{"step", step}});
        case FailureKind::Invariant:
            return msg("failure.invariant", {{"step", step}, {"invariant", rulings.front().id}});
        case FailureKind::Undecided:
            return msg("failure.undecided", {{"invariant", rulings.front().id}, {"step", step}});
        case FailureKind::Undeclared: break;
    }
    return msg("failure.undeclared", {{"step", step}});
}

std::vector<std::string> Failure::details(const Language& language) const {
    std::vector<std::string> lines;
    if (!action.empty()) {
        lines.push_back(language(action));
    }
    for (const Ruling& ruling : cited()) {
        append_lines(ruling, language, lines);
    }
    for (const Mismatch& mismatch : mismatches) {
        lines.push_back(language(in_words(mismatch)));
    }
    return lines;
}

Message Failure::message() const {
    std::vector<Message> parts{headline(), action};
    for (const Ruling& ruling : cited()) {
        const Message particulars = list_of(Message::Joiner::Semicolon, ruling.particulars);
        parts.push_back(particulars.empty()
                            ? ruling.heading()
                            : msg("ruling.in-full", {{"rule", ruling.heading()}, {"particulars", particulars}}));
    }
    std::transform(mismatches.begin(), mismatches.end(), std::back_inserter(parts), in_words);
    return list_of(Message::Joiner::Semicolon, std::move(parts));
}

std::vector<Ruling> rulings_of(const Game& game, const std::vector<Remark>& violations) {
    std::vector<Ruling> rulings;
    for (const Remark& violation : violations) {
        const std::string_view id = id_of(violation.rule, game.rules());
        const auto known =
            std::find_if(rulings.begin(), rulings.end(), [&](const Ruling& one) { return one.id == id; });
        Ruling& ruling = known != rulings.end()
                             ? *known
                             : rulings.emplace_back(Ruling{std::string(id), sentence(violation.rule, game.rules())});
        Message particulars = Narrator(game).particulars(violation);
        if (ruling.particulars.empty() || ruling.particulars.back() != particulars) {
            ruling.particulars.push_back(std::move(particulars));
        }
    }
    return rulings;
}

Ruling ruling_of(const Breach& breach) {
    return {breach.id, breach.sentence, {breach.particulars}};
}

void append_lines(const Ruling& ruling, const Language& language, std::vector<std::string>& lines) {
    lines.push_back(language(ruling.heading()));
    for (const Message& particulars : ruling.particulars) {
        lines.push_back("  " + language(particulars));
    }
}

}  // namespace dust
