#include "app/requests/drawing.hpp"

namespace dust {

Doc to_doc(const Written& written) {
    Doc doc = Doc::mapping({{"files", Doc::list_of(written.files)}});
    if (!written.dot.empty()) {
        doc["dot"] = written.dot;
    }
    return doc;
}

}  // namespace dust
