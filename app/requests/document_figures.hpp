#pragma once

#include "app/requests/drawing.hpp"

namespace dust {

// The figures that comments in Markdown or LaTeX files describe.
struct FiguresRequest {
    std::vector<std::string> documents{};
    bool check = false;  // only say which are stale
    // Answers the words of one comment, from "draw" on. It is the front end that knows what they mean.
    std::function<Answer<Written>(const std::vector<std::string>&, const Context&)> draw{};
};

struct DocumentFigures {
    std::vector<std::string> current{};
    std::vector<std::string> stale{};
    std::vector<std::string> files{};  // that were written
};

Answer<DocumentFigures> ask(const FiguresRequest& request, const Context& context);
Doc to_doc(const DocumentFigures& figures);

}  // namespace dust
