#include "app/requests/saved_file.hpp"

#include "app/requests/answer.hpp"

namespace dust {

void add_to(Doc& doc, const SavedFile& saved) {
    doc["file"] = saved.path.empty() ? Doc() : Doc(saved.path);
    doc["yaml"] = saved.yaml;
    doc["error"] = saved.error ? to_doc(*saved.error) : Doc();
}

}  // namespace dust
