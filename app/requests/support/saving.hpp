#pragma once

#include "app/requests/saved_file.hpp"
#include "app/requests/support/session.hpp"

// A finding may have taken hours, so a file that cannot be written must not lose it. Each of these notes the error
// in the reply and concludes that it is bad input, so call it after `Session::conclude`.
namespace dust {

void note_unwritten(const Session& session, const Diagnostic& error);

// With no `path`, it only keeps the text.
SavedFile save_finding(const Session& session, const std::string& path, std::string yaml);

// The error, if the folder is not there and cannot be made.
std::optional<Diagnostic> try_making_folder(const Session& session, const std::string& path);

}  // namespace dust
