#pragma once

#include "app/requests/drawing.hpp"
#include "app/requests/run.hpp"

namespace dust {

// One HTML page with results, coverage and replays.
struct ReportRequest {
    SuiteSelection suite{};
    std::string out{};
    Theme theme = Theme::Colour;
    int jobs = 1;
};

// The rules in force, with the suite's scenarios as worked examples.
struct RulebookRequest {
    SuiteSelection suite{};
    std::string folder{};
    int examples_per_rule = kMaxCount;
    FigureType figures = FigureType::Svg;
    Theme theme = Theme::Colour;
    int jobs = 1;
    Readers readers = Readers::Editors;
    std::string map{};  // by default the ruleset's, or else the map file that most examples are played on
    std::string cover{};
    std::string introduction{};
    std::vector<std::string> chapters{};
    bool with_pdf = false;
    Paper paper = Paper::A4;
};

// A player aid on one page.
struct AidRequest {
    std::string rules{};
    std::string out{};  // a PDF or an HTML file
    Theme theme = Theme::Colour;
    Paper paper = Paper::A4;
};

struct WrittenPages {
    Written written;  // the pages come last
    Suite suite;
    int examples = 0;  // of a rulebook
};

Answer<WrittenPages> ask(const ReportRequest& request, const Context& context);
Answer<WrittenPages> ask(const RulebookRequest& request, const Context& context);
Answer<Written> ask(const AidRequest& request, const Context& context);
Doc to_doc(const WrittenPages& pages);

}  // namespace dust
