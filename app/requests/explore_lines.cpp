#include "app/requests/explore.hpp"

namespace dust {
namespace {

void tell_witness(const ExploreReport& report, ReportLines& lines) {
    const SearchResult& search = report.search;
    const Message when = msg("explore.when", {{"actions", report.actions.size()}});
    lines.push_back({msg("explore.stopped-at-answer")});
    if (search.end == SearchEnd::Found) {
        lines.push_back({msg("explore.found", {{"code", report.find}, {"when", when}}), Tone::Good});
    } else if (search.end == SearchEnd::Undecided) {
        lines.push_back({msg("explore.undecided", {{"id", search.breach->id}, {"when", when}}), Tone::Bad});
    } else if (search.breach) {
        lines.push_back({msg("explore.breached", {{"id", search.breach->id}, {"when", when}}), Tone::Bad});
    } else {
        lines.push_back({msg("explore.refuted", {{"code", report.holds}, {"when", when}}), Tone::Bad});
    }
}

}  // namespace

ReportLines lines_of(const ExploreReport& report) {
    ReportLines lines;
    const SearchResult& search = report.search;
    lines.push_back({msg("explore.scope", {{"scope", report.scope}})});
    if (!report.areas.empty()) {
        std::vector<Message> names(report.areas.size());
        std::transform(report.areas.begin(), report.areas.end(), names.begin(),
                       [](auto& name) { return verbatim(name); });
        lines.push_back({msg("explore.areas", {{"areas", and_list(names)}})});
    }
    if (report.leaves_out_rolls) {
        lines.push_back({msg("explore.no-rolls")});
    }
    lines.push_back({msg("explore.searched", {{"states", Grouped{search.states}},
                                              {"transitions", Grouped{search.transitions}},
                                              {"seconds", Decimal{report.seconds, 2}}})});
    if (search.has_witness()) {
        tell_witness(report, lines);
        return lines;
    }
    if (search.complete()) {
        lines.push_back({msg("explore.covered"), Tone::Good});
    } else {
        lines.push_back({msg("explore.cut-short", {{"limit", word(search.end)}}), Tone::Bad});
        lines.push_back({msg("explore.holds-so-far", {{"depth", search.depth}})});
    }
    if (!report.holds.empty()) {
        lines.push_back({search.complete() ? msg("explore.proved", {{"code", report.holds}})
                                           : msg("explore.not-proved", {{"code", report.holds}}),
                         search.complete() ? Tone::Good : Tone::Bad});
    }
    if (!report.find.empty()) {
        lines.push_back(
            {msg("explore.not-found", {{"code", report.find}, {"complete", search.complete()}}), Tone::Bad});
    }
    return lines;
}

}  // namespace dust
