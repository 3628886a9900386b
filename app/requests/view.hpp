#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"

// All that an editor shows of one document, as data. app/web/page/src/engine/types.ts describes each field.
namespace dust {

// The errors of the file stand in the reply, beside whatever could still be seen.
struct ViewRequest {
    DocumentSelection document{};
    int step = MomentSelection::kLastStep;  // or the last that can be played
    std::string known_board{};              // the `key` of a board that need not be drawn again
};

Answer<Doc> ask(const ViewRequest& request, const Context& context);

}  // namespace dust
