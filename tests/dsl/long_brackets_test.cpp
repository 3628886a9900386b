#include "dsl/yaml/size_check.hpp"
#include "tests/dsl/reading.hpp"

namespace dust {
namespace {

// Each `@` becomes a comment of that length, and so the bracket round it becomes long or stays short.
std::string with_comments(std::string text, std::size_t length) {
    for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@')) {
        text.replace(at, 1, " #" + std::string(length, '.') + "\n    ");
    }
    return text;
}

std::string outline_of(const Node& node) {
    const Range at = locate(*node.source, node.place).range;
    std::string text = std::to_string(at.line) + ':' + std::to_string(at.column) + std::string(node.text());
    for (const Node* item : node.items()) {
        text += '[' + outline_of(*item) + ']';
    }
    for (const Node::Entry& entry : node.entries()) {
        text += '{' + outline_of(*entry.key) + '=' + outline_of(*entry.value) + '}';
    }
    return text;
}

std::string documents_in(const std::string& yaml) {
    std::string text;
    parse_yaml(source_of(yaml), [&](const Document& document) {
        text += (document.error ? document.error->what() : outline_of(*document.root)) + '\n';
    });
    return text;
}

constexpr std::size_t kLongComment = 66'000;

TEST(LongBrackets, ReadAsShortOnesDo) {
    const std::vector<std::pair<std::string, std::size_t>> texts{
        {"{\"a\": [b,@c], \"d\" : e}\n{f:@g}\n---\n  [h,@i]\n--- [j,@k]", 2},
        {"- &a [[b,@c], d]\n- *a\n-\n  {e: [f,@g]}", 3},
        {"a:\n[b,@c]\nd:\n  [e,@f]\ng: [&h {i:@j}, *h, k: [l,@m]]", 3},
        {"- [a,@b]\n  c: d", 1},
        {"a: [[b,@c\nd: e", 1},
        {"a: |\n  [b,@c]\nd: \"[e,@f]\"", 0}};
    for (const auto& [text, brackets] : texts) {
        const std::string padded = with_comments(text, kLongComment);
        EXPECT_EQ(refuse_oversized({"s.yaml", padded}).size(), brackets) << text;
        if (brackets > 0) {
            EXPECT_EQ(documents_in(padded), documents_in(with_comments(text, 1))) << text;
        }
    }
}

TEST(LongBrackets, KeepAnAnchorOnTheLineAboveAndAddNoLevel) {
    const Document document = parse_single(source_of(with_comments("a: &a\n  [b,@c]\nd: *a", kLongComment)));
    EXPECT_EQ(document.root->entries()[1].value->items()[1]->text(), "c");

    const auto nested = [](std::size_t depth) {
        return with_comments("land: [a]\nx-a: " + std::string(depth, '[') + '@' + std::string(depth, ']'),
                             kLongComment);
    };
    EXPECT_EQ(errors_in(nested(63)), std::vector<std::string>{});
    expect_refusals({{nested(64), "2:69", "64 levels"}});
    EXPECT_NE(errors_in(with_comments("land: [a]\nx-a: {[b,@c]}", kLongComment)), std::vector<std::string>{});
}

}  // namespace
}  // namespace dust
