#include "app/requests/answer.hpp"

namespace dust {

Doc to_doc(const Diagnostic& diagnostic) {
    const Range& range = diagnostic.location.range;
    const auto point = [](int line, int column) { return Doc::mapping({{"line", line}, {"column", column}}); };
    return Doc::mapping(
        {{"file", diagnostic.location.file},
         {"line", range.line},
         {"column", range.column},
         {"message", diagnostic.message},
         {"code", diagnostic.code()},
         {"range", range.line == 0 ? Doc()
                                   : Doc::mapping({{"start", point(range.line, range.column)},
                                                   {"end", point(range.end_line, range.end_column)}})}});
}

Doc to_doc(const std::vector<Diagnostic>& diagnostics) {
    Doc list = Doc::list();
    for (const Diagnostic& diagnostic : diagnostics) {
        list.add(to_doc(diagnostic));
    }
    return list;
}

Diagnostic internal_error(std::string_view what) {
    return {msg("request.fault", {{"what", what}}), {}, Severity::Internal};
}

}  // namespace dust
