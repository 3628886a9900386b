#include "dsl/workspace/log.hpp"

#include <spdlog/logger.h>

#include "words/text.hpp"

namespace dust {
namespace {

void write_to(const Log& log, spdlog::level::level_enum level, const Message& message) {
    if (log.logger && log.logger->should_log(level)) {
        log.logger->log(level, "{}", printable(log.language(message)));
    }
}

}  // namespace

void Log::info(const Message& message) const {
    write_to(*this, spdlog::level::info, message);
}

void Log::debug(const Message& message) const {
    write_to(*this, spdlog::level::debug, message);
}

}  // namespace dust
