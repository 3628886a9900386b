#include "app/requests/mutate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "app/requests/run.hpp"
#include "app/requests/support/saving.hpp"
#include "app/requests/support/suites.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/catalogue.hpp"
#include "engine/parameters.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// A key that has no mutant is fine to ignore, as long as the ruleset has it.
void require_known(const std::string& key, std::vector<Mutant> known, const Ruleset& rules) {
    for (const Parameter& parameter : parameters()) {
        known.push_back({std::string(parameter.key), ""});
    }
    known.push_back({"victory.when", ""});
    for (const UnitType& unit : rules.units) {
        for (const UnitSetting& field : unit_fields()) {
            known.push_back({fmt::format("units.{}.{}", unit.name, field.key), ""});
        }
    }
    for (const Definition& definition : rules.definitions) {
        known.push_back({"define." + definition.name, ""});
    }
    for (int rule = 0; rule < rules.rule_count(); ++rule) {
        known.push_back({std::string(id_of(static_cast<Rule>(rule), rules)), ""});
    }
    if (key.empty() || std::none_of(known.begin(), known.end(), [&](auto& one) { return is_ignored(one, key); })) {
        std::vector<std::string_view> keys(known.size());
        std::transform(known.begin(), known.end(), keys.begin(), [](auto& one) { return std::string_view(one.key); });
        refuse_request(about_flag("--ignore", unknown_word(msg("noun.key"), key, keys)));
    }
}

std::vector<Change> changes_of_variant(const Ruleset& rules) {
    std::vector<Change> changes = changes_between(*standard_rules(), rules);
    std::erase_if(changes, [](const Change& change) { return change.wording_only; });
    return changes;
}

bool is_of_any(const Mutant& mutant, const std::vector<Change>& changes) {
    return std::any_of(changes.begin(), changes.end(),
                       [&](const Change& change) { return is_of_change(mutant, change); });
}

std::vector<std::string> keys_without_mutant(const std::vector<Change>& changes, const std::vector<Mutant>& mutants) {
    std::vector<std::string> keys;
    for (const Change& change : changes) {
        if (std::none_of(mutants.begin(), mutants.end(),
                         [&](const Mutant& mutant) { return is_of_change(mutant, change); })) {
            keys.push_back(change.key);
        }
    }
    return keys;
}

std::vector<Mutant> chosen_mutants(const Session& session, const MutateRequest& request, const std::vector<Mutant>& all,
                                   const std::vector<Change>& changes) {
    if (request.only_changes && changes.empty()) {
        refuse_request(msg("mutate.no-changes"));
    }
    std::vector<Mutant> chosen;
    std::int64_t index = 0;
    for (const Mutant& mutant : all) {
        const auto ignores = [&](const std::string& key) { return is_ignored(mutant, key); };
        if (std::none_of(request.ignored.begin(), request.ignored.end(), ignores) &&
            (!request.only_changes || is_of_any(mutant, changes)) && request.shard.owns(index++)) {
            chosen.push_back(mutant);
        }
    }
    if (index == 0) {
        session.warn("", msg("mutate.no-mutant"));
    }
    std::stable_partition(chosen.begin(), chosen.end(),
                          [&](const Mutant& mutant) { return is_of_any(mutant, changes); });
    return chosen;
}

void require_passing(const Session& session, const std::vector<std::shared_ptr<const Source>>& sources,
                     const NamedRules& base, int jobs) {
    DocumentLoader loader(session.workspace(), base.name.empty() ? nullptr : base.rules, base.name);
    const Suite suite = run_suite(
        sources, loader, {.jobs = jobs, .keep_traces = true, .progress = session.progress(msg("progress.files"))});
    report_errors(session, suite);
    for (const Result& result : suite.results) {
        if (result.failure) {
            session.reply().obstacles.push_back(failure_of(result));
        }
    }
    if (suite.results.empty() || suite.count(Status::Error) > 0) {
        refuse_request(suite.results.empty() ? msg("mutate.no-scenario") : msg("mutate.unreadable"));
    }
    if (const int failed = suite.count(Status::Failed); failed > 0) {
        session.give_up(msg("mutate.must-pass", {{"failed", failed}}));
    }
    const auto has_own_rules = [](const Result& result) { return result.scenario->rules->name != kStandard; };
    if (base.name.empty() && std::all_of(suite.results.begin(), suite.results.end(), has_own_rules)) {
        session.warn("", msg("mutate.own-rules"));
    }
}

// Different mutants get different files, even where letter case plays no part.
std::string file_name_for(const Mutant& mutant, std::set<std::string>& taken) {
    std::string stem;
    char before = 0;
    for (const char byte : mutant.description) {
        const bool keeps =
            std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '.' || byte == '_' || (byte & 0x80) != 0;
        const bool negative = stem.size() > mutant.key.size() && before == '-' && keeps;
        stem += negative ? "minus" : "";
        stem += keeps ? std::string(1, byte) : stem.ends_with('-') ? "" : "-";
        before = byte;
    }
    stem.resize(stem.find_last_not_of('-') + 1);
    std::string name = stem;
    for (int number = 2; !taken.insert(folded(name)).second; ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name + ".yaml";
}

std::vector<SavedFile> save_killers(const Session& session, const std::string& folder,
                                    const std::vector<Survivor>& survivors) {
    const std::optional<Diagnostic> no_folder = folder.empty() ? std::nullopt : try_making_folder(session, folder);
    std::vector<SavedFile> killers;
    std::set<std::string> taken;
    for (const Survivor& survivor : survivors) {
        if (folder.empty() || no_folder || survivor.killer.empty()) {
            killers.push_back({.yaml = survivor.killer, .error = no_folder});
        } else {
            killers.push_back(
                save_finding(session, (std::filesystem::path(folder) / file_name_for(survivor.mutant, taken)).string(),
                             survivor.killer));
        }
    }
    return killers;
}

}  // namespace

Answer<MutateReport> ask(const MutateRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const NamedRules base{request.rules, session.ruleset(request.rules)};
        const std::vector<Mutant> all = mutants_of(*base.rules);
        for (const std::string& key : request.ignored) {
            require_known(key, all, *base.rules);
        }
        const std::vector<Change> changes = changes_of_variant(*base.rules);
        const std::vector<Mutant> mutants = chosen_mutants(session, request, all, changes);
        const std::vector<std::shared_ptr<const Source>> sources = session.workspace().read_all(request.paths);
        require_passing(session, sources, base, request.jobs);
        session.log().info(msg("log.mutants", {{"mutants", mutants.size()}, {"files", sources.size()}}));
        MutateReport report{.mutants = mutants.size(), .unmutated = keys_without_mutant(changes, all)};
        for (Survivor& survivor : survivors_of(session.workspace(), mutants, base, sources, request.jobs,
                                               session.progress(msg("progress.mutants")), session.language())) {
            (survivor.undecided ? report.undecided : report.survivors).push_back(std::move(survivor));
        }
        session.conclude(report.killed() == report.mutants);
        report.killers = save_killers(session, request.out, report.survivors);
        return report;
    });
}

Doc to_doc(const MutateReport& report) {
    Doc doc = Doc::mapping({{"mutants", report.mutants},
                            {"killed", report.killed()},
                            {"survivors", Doc::list()},
                            {"undecided", Doc::list()},
                            {"unmutated", Doc::list_of(report.unmutated)},
                            {"hints", Doc::mapping()},
                            {"killers", Doc::mapping()}});
    for (std::size_t i = 0; i < report.survivors.size(); ++i) {
        const Survivor& survivor = report.survivors[i];
        const std::string& name = survivor.mutant.description;
        doc["survivors"].add(name);
        doc["hints"][name] = list_of(Message::Joiner::Space, {survivor.hint, verbatim(survivor.paste)});
        if (!survivor.killer.empty()) {
            add_to(doc["killers"][name], report.killers[i]);
        }
    }
    for (const Survivor& undecided : report.undecided) {
        doc["undecided"].add(undecided.mutant.description);
        doc["hints"][undecided.mutant.description] = undecided.hint;
    }
    return doc;
}

}  // namespace dust
