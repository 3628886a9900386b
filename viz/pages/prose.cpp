#include "viz/pages/prose.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "words/replace.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using MarkdownTree = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

// The library's tables of extensions are shared, and parsing changes them.
std::mutex markdown_mutex;

// The library takes a comment within a line for text if it has "--", as a command's flags do. So there, this character
// for private use stands in for the two dashes.
constexpr std::string_view kMaskedDashes = "\uF8F0";

std::string with_dashes_masked(std::string text) {
    for (std::size_t at = 0; (at = text.find("<!--", at)) != std::string::npos;) {
        at += 4;
        const std::size_t length = std::min(text.find("-->", at), text.size()) - at;
        if (const std::string comment = text.substr(at, length);
            trimmed(comment).starts_with("dustcheck ") && at + length < text.size()) {
            text.replace(at, length, with_all_replaced(comment, "--", kMaskedDashes));
        }
    }
    return text;
}

MarkdownTree parse_markdown(std::string_view text) {
    const std::string markdown = with_dashes_masked(std::string(text));
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    for (const char* extension : {"table", "strikethrough"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
    }
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

// In the order of the text.
std::vector<cmark_node*> nodes_within(cmark_node* root) {
    std::vector<cmark_node*> nodes;
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(root), cmark_iter_free);
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
        nodes.insert(nodes.end(), event == CMARK_EVENT_ENTER ? 1 : 0, cmark_iter_get_node(walk.get()));
    }
    return nodes;
}

bool is_html(cmark_node* node) {
    return cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK || cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE;
}

// Takes them out of `html`, which starts on `line`.
std::vector<DocumentComment> take_comments(std::string& html, int line) {
    std::vector<DocumentComment> comments;
    std::string rest;
    std::size_t at = 0;
    for (std::size_t open = 0, close = 0; (close = html.find("-->", open = html.find("<!--", at))) != std::string::npos;
         at = close + 3) {
        rest += html.substr(at, open - at);
        line += static_cast<int>(std::count(&html[at], &html[open], '\n'));
        comments.push_back({line, with_all_replaced(html.substr(open + 4, std::max(close, open + 4) - open - 4),
                                                    kMaskedDashes, "--")});
        line += static_cast<int>(std::count(&html[open], &html[close], '\n'));
    }
    html = rest + html.substr(at);
    return comments;
}

std::string words_within(cmark_node* root) {
    std::string words;
    for (cmark_node* node : nodes_within(root)) {
        const char* literal = cmark_node_get_literal(node);
        words += literal != nullptr ? literal : cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK ? " " : "";
    }
    return words;
}

void replace_with_text(cmark_node* node, const std::string& text) {
    if (!trimmed(text).empty()) {
        cmark_node* replacement = cmark_node_new(CMARK_NODE_TEXT);
        cmark_node_set_literal(replacement, text.c_str());
        if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
            cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
            cmark_node_append_child(paragraph, replacement);
            replacement = paragraph;
        }
        cmark_node_insert_before(node, replacement);
    }
    cmark_node_free(node);
}

std::string taken_text(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
    return with_all_replaced(text, kMaskedDashes, "--");
}

}  // namespace

Prose read_prose(std::string_view markdown, const std::function<std::string(const std::string&, int)>& place_picture) {
    const std::lock_guard lock(markdown_mutex);
    const MarkdownTree tree = parse_markdown(markdown);
    const std::vector<cmark_node*> nodes = nodes_within(tree.get());
    // Backwards, so that nothing is visited after what holds it has been replaced.
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        if (is_html(*node)) {
            std::string html = cmark_node_get_literal(*node);
            take_comments(html, 0);
            replace_with_text(*node, printable(trimmed(html)));
        } else if (cmark_node_get_type(*node) == CMARK_NODE_HEADING) {
            cmark_node_set_heading_level(*node, std::clamp(cmark_node_get_heading_level(*node) + 1, 3, 6));
        } else if (cmark_node_get_type(*node) == CMARK_NODE_IMAGE) {
            const std::string address = place_picture(cmark_node_get_url(*node), cmark_node_get_start_line(*node));
            address.empty() ? replace_with_text(*node, words_within(*node))
                            : void(cmark_node_set_url(*node, address.c_str()));
        }
    }
    Prose prose;
    if (cmark_node* first = cmark_node_first_child(tree.get()); cmark_node_get_type(first) == CMARK_NODE_HEADING) {
        prose.title = words_within(first);
        cmark_node_free(first);
    }
    prose.blocks.html = taken_text(cmark_render_html(tree.get(), CMARK_OPT_DEFAULT, nullptr));
    if (!prose.blocks.empty()) {
        prose.blocks.markdown = taken_text(cmark_render_commonmark(tree.get(), CMARK_OPT_DEFAULT, 0)) + '\n';
    }
    return prose;
}

std::vector<DocumentComment> markdown_comments(std::string_view markdown) {
    const std::lock_guard lock(markdown_mutex);
    const MarkdownTree tree = parse_markdown(markdown);
    std::vector<DocumentComment> comments;
    for (cmark_node* node : nodes_within(tree.get())) {
        std::string html = is_html(node) ? cmark_node_get_literal(node) : "";
        for (DocumentComment& comment : take_comments(html, cmark_node_get_start_line(node))) {
            comments.push_back(std::move(comment));
        }
    }
    return comments;
}

}  // namespace dust
