#include "app/requests/support/saving.hpp"

#include <utility>

namespace dust {

void note_unwritten(const Session& session, const Diagnostic& error) {
    session.reply().errors.push_back(error);
    session.reply().conclusion = Conclusion::BadInput;
}

SavedFile save_finding(const Session& session, const std::string& path, std::string yaml) {
    SavedFile saved{.yaml = std::move(yaml)};
    try {
        if (!path.empty()) {
            session.check_output(path);
            session.workspace().write(path, saved.yaml);
            saved.path = path;
        }
    } catch (const InputError& error) {
        note_unwritten(session, saved.error.emplace(error.first()));
    }
    return saved;
}

std::optional<Diagnostic> try_making_folder(const Session& session, const std::string& path) {
    try {
        session.files().make_folder(path);
        return std::nullopt;
    } catch (const InputError& error) {
        note_unwritten(session, error.first());
        return error.first();
    }
}

}  // namespace dust
