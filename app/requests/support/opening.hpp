#pragma once

#include "app/requests/selection.hpp"
#include "app/requests/support/session.hpp"
#include "checkers/replay/replay.hpp"
#include "engine/distances.hpp"

// From a selection to the scenario that it names.
namespace dust {

// A scenario, played as far as was asked.
struct Opened {
    Scenario scenario;
    Trace trace;
};

// The scenario that is chosen, or else the file's only document. `source` is the file, if it has been read before.
LoadedDocument chosen_document(const Session& session, DocumentLoader& loader, const MomentSelection& moment,
                               const std::shared_ptr<const Source>& source = nullptr);
Scenario chosen_scenario(const Session& session, const MomentSelection& moment,
                         const std::shared_ptr<const Source>& source = nullptr);

// The number of the step that is chosen, if one is.
std::optional<int> chosen_step(const Scenario& scenario, const MomentSelection& moment);
// Plays up to the chosen step. A failure before that becomes an obstacle of the reply.
Opened play_to(const Session& session, Scenario scenario, const MomentSelection& moment, ReplayOptions options = {});

// For work that goes on from the state. It gives up if the scenario fails first.
Opened open_moment(const Session& session, const MomentSelection& moment);

Scenario table_of(const Session& session, const TableSelection& table, const std::string& rules);

Crop crop_of(const FocusSelection& focus, const Map& map);

}  // namespace dust
