#include <yaml-cpp/yaml.h>

#include <fstream>

#include "dsl/workspace/workspace.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

// 1,000 files, each one of the conformance scenarios in turn.
void write_thousand_scenarios(const ScratchFolder& workspace) {
    std::vector<std::string> documents;
    for (const std::string& file : Workspace().find_yaml_files({source_path("scenarios/conformance")})) {
        const std::string text = read_whole(file);
        for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 5) {
            end = text.find("\n---\n", start);
            documents.push_back(text.substr(start, end - start) + '\n');
        }
    }
    for (std::size_t i = 0; i < 1000; ++i) {
        workspace.write("suite/" + std::to_string(i) + ".yaml", documents[i % documents.size()]);
    }
}

void run_against_parsing(benchmark::State& state) {
    const ScratchFolder workspace;
    write_thousand_scenarios(workspace);
    const double parsing = best_seconds(7, [&] {
        for (const std::string& file : Workspace().find_yaml_files({workspace.path("suite")})) {
            std::ifstream stream(file);
            benchmark::DoNotOptimize(YAML::LoadAll(stream));
        }
    });
    const double running = best_seconds(7, [&] {
        if (workspace.dustcheck("run suite --jobs 1").exit != 0) {
            state.SkipWithError("the scenarios do not pass");
        }
    });
    state.counters["LoadAll_ms"] = parsing * 1000;
    state.counters["run_ms"] = running * 1000;
    state.counters["ratio"] = running / parsing;
}

const bool kRunAgainstParsing = add_measurement("run/against_parsing", run_against_parsing);

}  // namespace
}  // namespace dust
