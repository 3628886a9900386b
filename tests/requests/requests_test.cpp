#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <thread>

#include "app/requests/diff.hpp"
#include "app/requests/draw_steps.hpp"
#include "app/requests/explore.hpp"
#include "app/requests/fuzz.hpp"
#include "app/requests/init.hpp"
#include "app/requests/mutate.hpp"
#include "app/requests/odds_attacks.hpp"
#include "app/requests/odds_table.hpp"
#include "app/requests/pages.hpp"
#include "app/requests/run.hpp"
#include "app/requests/simulate.hpp"

namespace dust {
namespace {

using Json = nlohmann::json;
using Texts = std::map<std::string, std::string>;

Context in_memory(const Texts& files = {}) {
    return {std::make_shared<MemoryFiles>(files)};
}

template <class Report>
Json json_of(const Answer<Report>& answer) {
    return Json::parse(to_json(answer_doc(answer)));
}

// The same paths in each, with an area that has no links and a cost that the scenario depends on.
Texts variant_with(const std::string& island, int cost) {
    return {{"club/base.yaml", "ruleset: base\nunits: {tank: {cost: " + std::to_string(cost) + "}}\n"},
            {"club/rules.yaml", "ruleset: club\nextends: base.yaml\n"},
            {"maps/map.yaml", "land: [a, b, " + island + "]\nlinks: {a: [b]}\n"},
            {"club/s.yaml",
             "scenario: s\nrules: rules.yaml\nmap: ../maps/map.yaml\n"
             "given: {phase: production, points: 9, board: {a: {owner: red, tank: 1, centre: true}}}\n"
             "steps:\n- {produce: {at: b, units: {tank: 1}}, illegal: produce.centre}\n- {produce: {at: a, units: "
             "{tank: 1}}, note: one more}\n"}};
}

const RunRequest kRunOfClub{.suite = {{"club/s.yaml"}}, .trace = true};

TEST(Workspaces, InMemoryOnTwoThreadsGetTheirOwnFilesAndWarnings) {
    const auto work = [](const std::string& island, int cost) {
        const Context context = in_memory(variant_with(island, cost));
        for (int round = 0; round < 50; ++round) {
            const Answer<RunReport> answer = ask(kRunOfClub, context);
            ASSERT_EQ(answer.conclusion, Conclusion::Held);
            const Json json = json_of(answer);
            EXPECT_EQ(json["scenarios"][0]["final"]["points"], 9 - cost);
            ASSERT_EQ(json["warnings"].size(), 1U);
            EXPECT_THAT(json["warnings"][0]["message"].get<std::string>(), testing::HasSubstr(island));
        }
    };
    std::thread other(work, "corsica", 3);
    work("malta", 5);
    other.join();
}

TEST(Workspaces, SeeAFileChange) {
    const Context context = in_memory(variant_with("malta", 3));
    EXPECT_EQ(json_of(ask(kRunOfClub, context))["scenarios"][0]["final"]["points"], 6);
    context.files->write("club/base.yaml", "ruleset: base\nunits: {tank: {cost: 8}}\n");
    EXPECT_EQ(json_of(ask(kRunOfClub, context))["scenarios"][0]["final"]["points"], 1);
}

TEST(Diagnostics, HaveACodeAndARange) {
    const Json warning = json_of(ask(kRunOfClub, in_memory(variant_with("malta", 3))))["warnings"][0];
    EXPECT_EQ(warning["code"], "slip.no-links");
    EXPECT_EQ(warning["range"],
              Json::parse(R"({"start": {"line": 1, "column": 14}, "end": {"line": 1, "column": 19}})"));

    const Answer<RunReport> missing =
        ask(RunRequest{.suite = {.paths = {"s.yaml"}, .rules = "gone.yaml"}}, in_memory());
    EXPECT_EQ(missing.conclusion, Conclusion::BadInput);
    ASSERT_EQ(missing.errors.size(), 1U);
    EXPECT_EQ(missing.errors[0].code(), "file.missing");
}

TEST(Diagnostics, OfAFaultSayThatItIsOurs) {
    struct FaultyFiles : MemoryFiles {
        Kind kind_of(const std::string& /*path*/) const override { throw std::out_of_range("index 7"); }
    };
    const Answer<RunReport> answer = ask(kRunOfClub, {std::make_shared<FaultyFiles>()});
    EXPECT_EQ(answer.conclusion, Conclusion::Fault);
    ASSERT_EQ(answer.errors.size(), 1U);
    EXPECT_THAT(report(answer.errors[0], {}), testing::ContainsRegex("internal error: .*not in your files.*index 7"));
}

TEST(TheTrace, HasEachStepWithItsRulesAndChanges) {
    const Json trace = json_of(ask(kRunOfClub, in_memory(variant_with("malta", 3))))["scenarios"][0]["trace"];
    ASSERT_EQ(trace.size(), 3U);
    EXPECT_EQ(trace[0]["changes"]["points"], 9);
    EXPECT_EQ(trace[1]["refusals"][0]["rule"], "produce.centre");
    EXPECT_EQ(trace[1]["changes"], Json::object());
    EXPECT_EQ(trace[2]["line"], 7);
    EXPECT_EQ(trace[2]["note"], "one more");
    EXPECT_EQ(trace[2]["text"], "red produces 1 tank in a");
    EXPECT_EQ(trace[2]["events"][0]["code"], "produce.paid");
    EXPECT_EQ(trace[2]["changes"], Json::parse(R"({"points": 6, "board": {"a": {"owner": "red", "tank": 2}}})"));
}

// Cancels at the second report of progress, or at the first of the stage that is named.
template <class Request>
void expect_cancellable(const Request& request, const std::string& stage) {
    SCOPED_TRACE(stage);
    Context context =
        in_memory({{"big.yaml",
                    "scenario: big\nmap: {land: [a, b, c], links: {a: [b, c], b: [c]}}\n"
                    "given: {phase: combat, round: 2, attacks_left: 9, board: {a: {owner: red, tank: 20, mech: 9}, b: "
                    "{owner: blue, tank: 20, mech: 9}}}\nsteps: [{attack: {from: a, to: b}}]\n"}});
    ASSERT_EQ(ask(InitRequest{"v"}, context).conclusion, Conclusion::Held);
    std::atomic<bool> cancelled = false;
    context.on_progress = [&](const Advance& advance) { cancelled = cancelled || Language()(advance.what) == stage; };
    context.is_cancelled = [&] { return cancelled.load(); };
    const auto answer = ask(request, context);
    EXPECT_EQ(answer.conclusion, Conclusion::Cancelled);
    EXPECT_FALSE(answer.report);
}

TEST(LongRequests, ReportProgressAndCanBeCancelled) {
    expect_cancellable(RunRequest{.suite = {{"v"}}, .jobs = 2}, "files");
    expect_cancellable(FuzzRequest{.games = FuzzRequest::kMostGames, .jobs = 2}, "games");
    expect_cancellable(ExploreRequest{.moment = {"big.yaml"}, .jobs = 2}, "states");
    expect_cancellable(DiffRequest{"standard", "quick"}, "positions");
    expect_cancellable(MutateRequest{.paths = {"v"}, .jobs = 2}, "mutants");
    expect_cancellable(OddsRequest{.moment = {"big.yaml"}, .tactics = {Policy::Optimal}}, "states");
    expect_cancellable(OddsRequest{.moment = {"big.yaml"}, .tactics = {.retreats = true}}, "states");
    expect_cancellable(AttacksRequest{.moment = {.path = "big.yaml", .step = 0}, .jobs = 2}, "battles");
    expect_cancellable(OddsTableRequest{.units = {"tank", "tank"}, .jobs = 2}, "battles");
    expect_cancellable(SimulateRequest{.options = {.games = 100'000'000, .jobs = 2}}, "games");
    expect_cancellable(DrawStepsRequest{{"v/early-capital.yaml"}, "steps"}, "figures");
    expect_cancellable(ReportRequest{{{"v"}}, "report.html"}, "replays");
    expect_cancellable(RulebookRequest{{{"v"}}, "book"}, "figures");
}

TEST(Requests, WriteOnlyToTheFilesThatTheyAreLent) {
    const Context context = in_memory();
    const Answer<FuzzReport> fuzzed =
        ask(FuzzRequest{.games = 3, .holds = {"round < 1"}, .out = "found.yaml"}, context);
    ASSERT_EQ(fuzzed.conclusion, Conclusion::Failed);
    EXPECT_FALSE(DiskFiles().exists("found.yaml"));
    EXPECT_EQ(json_of(ask(RunRequest{{{"found.yaml"}}}, context))["scenarios"][0]["failure"]["kind"], "invariant");
}

}  // namespace

}  // namespace dust
