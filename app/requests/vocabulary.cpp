#include "app/requests/vocabulary.hpp"

#include "app/requests/support/session.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/read/position_reader.hpp"

namespace dust {

Answer<Doc> ask(const VocabularyRequest& /*request*/, const Context& context) {
    return answer_with(context, [](const Session& /*session*/) {
        Doc phases = Doc::list();
        for (const Phase phase : kStartingPhases) {
            phases.add(word(phase));
        }
        return Doc::mapping({{"rulesets", Doc::list_of(built_in_rulesets())},
                             {"phases", phases},
                             {"moves", Doc::list_of(kWords<MoveKind>)},
                             {"attacks", Doc::list_of(declared_attack_words())}});
    });
}

}  // namespace dust
