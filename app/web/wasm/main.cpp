#include <emscripten.h>

#include "app/web/questions.hpp"

EM_JS(void, report_progress, (const char* json), { Module.onProgress(UTF8ToString(json)); })

// The answer lasts until the next question.
extern "C" EMSCRIPTEN_KEEPALIVE const char* answer(const char* question) {
    static const auto files = std::make_shared<dust::MemoryFiles>();
    static std::string json;
    const auto tell_now_and_then = [](const dust::Advance& advance) {
        constexpr double kMilliseconds = 100;
        static double told = 0;
        if (const double now = emscripten_get_now(); now - told > kMilliseconds) {
            told = now;
            report_progress(dust::progress_json(advance).c_str());
        }
    };
    json = dust::answer_question(question, {.files = files, .on_progress = tell_now_and_then}, 1);
    return json.c_str();
}
