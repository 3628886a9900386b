#pragma once

#include <string>

#include "words/message.hpp"

namespace dust {

enum class Shell : std::uint8_t { Bash, Zsh, Fish };

template <>
inline constexpr auto kWords<Shell> = word_list("bash", "zsh", "fish");

// Completes the commands, their flags, and the words or files that those take.
std::string completion_script(Shell shell);

}  // namespace dust
