#pragma once

#include <vector>

#include "viz/pages/rich_text.hpp"
#include "words/language.hpp"

namespace dust {

// Says messages in which some arguments have markup, such as a link within a sentence.
class RichWriter {
public:
    explicit RichWriter(Language language) : language_(language) {}

    // Stands for `text` among the arguments of a message that this writer will say.
    Message part(RichText text);
    Message code(std::string_view text) { return part(RichText::code(text)); }

    RichText operator()(const Message& message) const;

private:
    Language language_;
    std::vector<RichText> parts_;
};

}  // namespace dust
