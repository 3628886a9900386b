#include "app/requests/mutate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "app/requests/run.hpp"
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
    for (const UnitType& unit : rules.units) {
        for (const UnitSetting& field : unit_fields()) {
            known.push_back({fmt::format("units.{}.{}", unit.name, field.key), ""});
        }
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

std::vector<Mutant> chosen_mutants(const MutateRequest& request, const Ruleset& rules) {
    const std::vector<Mutant> all = mutants_of(rules);
    for (const std::string& key : request.ignored) {
        require_known(key, all, rules);
    }
    std::vector<Mutant> chosen;
    std::int64_t index = 0;
    for (const Mutant& mutant : all) {
        const auto ignores = [&](const std::string& key) { return is_ignored(mutant, key); };
        if (std::none_of(request.ignored.begin(), request.ignored.end(), ignores) && request.shard.owns(index++)) {
            chosen.push_back(mutant);
        }
    }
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

std::string file_name_for(const Mutant& mutant) {
    std::string name;
    for (const char byte : mutant.description) {
        const bool keeps =
            std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '.' || byte == '_' || (byte & 0x80) != 0;
        name += keeps ? std::string(1, byte) : name.ends_with('-') ? "" : "-";
    }
    return name + ".yaml";
}

void write_killers(const Session& session, const std::string& folder, const std::vector<Survivor>& survivors) {
    session.files().make_folder(folder);
    for (const Survivor& survivor : survivors) {
        if (!survivor.killer.empty()) {
            session.workspace().write((std::filesystem::path(folder) / file_name_for(survivor.mutant)).string(),
                                      survivor.killer);
        }
    }
}

}  // namespace

Answer<MutateReport> ask(const MutateRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const NamedRules base{request.rules, session.ruleset(request.rules)};
        const std::vector<Mutant> mutants = chosen_mutants(request, *base.rules);
        const std::vector<std::shared_ptr<const Source>> sources = session.workspace().read_all(request.paths);
        require_passing(session, sources, base, request.jobs);
        session.log().info(msg("log.mutants", {{"mutants", mutants.size()}, {"files", sources.size()}}));
        MutateReport report{mutants.size(),
                            survivors_of(session.workspace(), mutants, base, sources, request.jobs,
                                         session.progress(msg("progress.mutants")), session.language())};
        if (!request.out.empty()) {
            write_killers(session, request.out, report.survivors);
        }
        session.conclude(report.survivors.empty());
        return report;
    });
}

Doc to_doc(const MutateReport& report) {
    Doc doc = Doc::mapping({{"mutants", report.mutants},
                            {"killed", report.killed()},
                            {"survivors", Doc::list()},
                            {"hints", Doc::mapping()}});
    for (const Survivor& survivor : report.survivors) {
        doc["survivors"].add(survivor.mutant.description);
        doc["hints"][survivor.mutant.description] = survivor.hint;
    }
    return doc;
}

}  // namespace dust
