#pragma once

#include "engine/keywords.hpp"
#include "words/message.hpp"

// The game's keywords as they stand at the head of a box or a caption.
namespace dust {

inline Message title_of(Phase phase) {
    return msg_for("phase-title", word(phase));
}
inline Message title_of(Outcome outcome) {
    return msg_for("outcome-title", word(outcome));
}
inline Message title_of(AttackKind kind) {
    return msg_for("attack-kind-title", word(kind));
}

inline Message with_full_stop(const Message& text) {
    return msg("figure.with-full-stop", {{"text", text}});
}

}  // namespace dust
