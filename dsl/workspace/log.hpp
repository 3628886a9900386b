#pragma once

#include <memory>

#include "words/language.hpp"

namespace spdlog {
class logger;
}

namespace dust {

// What is being done, for those who ask. With no logger it says nothing.
struct Log {
    std::shared_ptr<spdlog::logger> logger{};
    Language language{};

    // The stages of the work, and each item of it.
    void info(const Message& message) const;
    void debug(const Message& message) const;
};

}  // namespace dust
