#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"
#include "dsl/edit/path_edit.hpp"

// Changes to a file's text, which keep its comments. Neither request writes the file.
namespace dust {

// Gives the new `text`. A document that could be read before must still be readable.
struct EditRequest {
    DocumentSelection document{};
    std::vector<PathEdit> edits{};
};

// Puts a step into a scenario, with nothing left to chance. It gives the `action` in words and its `rulings`, and
// unless there are any, the new `text` and the number of the `step`.
struct RecordRequest {
    DocumentSelection document{};
    int after = 0;
    std::string step{};
    std::uint64_t seed = 0;      // for `random`
    bool ends_phases = false;    // first end those that stand in its way, as far as the next player's turn
    bool keeps_illegal = false;  // a step that is refused goes in too, with its `illegal`
};

Answer<Doc> ask(const EditRequest& request, const Context& context);
Answer<Doc> ask(const RecordRequest& request, const Context& context);

}  // namespace dust
