#include "dsl/yaml/tree.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <span>
#include <sstream>
#include <utility>

#include "dsl/source/limits.hpp"
#include "dsl/yaml/encoding.hpp"
#include "dsl/yaml/mapping.hpp"
#include "dsl/yaml/masking.hpp"
#include "dsl/yaml/size_check.hpp"
#include "dsl/yaml/syntax.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::size_t bytes_in(const Node& node) {
    std::size_t bytes = node.text.size();
    for (const Node* item : node.items) {
        bytes += bytes_in(*item);
    }
    for (const Node::Entry& entry : node.entries) {
        bytes += entry.key->text.size() + bytes_in(*entry.value);
    }
    return bytes;
}

// yaml-cpp's own tree has linear look-ups, no merges and no check for duplicates, so ours is built from its events.
class TreeBuilder : public YAML::EventHandler {
public:
    explicit TreeBuilder(const Source& source)
        : source_(source), has_tabs_(source.text.find('\t') != std::string::npos) {}

    void begin(Document& document, Problems& problems) {
        problems_ = &problems;
        document_ = &document;
        anchors_.clear();
        last_word_null_ = nullptr;
    }
    const SyntaxClues& clues() const { return clues_; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // The parser yields empty documents for ever at text that it cannot use, such as a stray comma.
        if (std::exchange(document_start_, mark.pos) == mark.pos) {
            throw InputError(source_, place_of(mark), msg("yaml.nothing-starts"));
        }
        clues_.document_start = mark.pos;
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Node& node = make(Node::Kind::Empty, mark);
        // `Null` may be somebody's name, so it is kept as the word that it is.
        if (const std::string_view word = null_word_at(source_, node.place); !word.empty()) {
            node.kind = Node::Kind::Scalar;
            node.text = word;
            last_word_null_ = &node;
        } else if (!open_.empty()) {
            node.place = place_of_gap();
        }
        finish(node, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (anchor >= anchors_.size() || anchors_[anchor] == nullptr) {
            throw InputError(source_, place_of(mark), msg("yaml.alias-in-anchor"));
        }
        count(anchors_[anchor]->weight, anchors_[anchor]->height, place_of(mark));
        if ((repeated_bytes_ += bytes_in(*anchors_[anchor])) > kMaxRepeatedBytes) {
            throw InputError(source_, place_of(mark), msg("limit.repeated-text", {{"limit", kMaxRepeatedBytes >> 20}}));
        }
        attach(*anchors_[anchor]);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node& node = make(Node::Kind::Scalar, mark, tag);
        node.plain = tag == "?" || tag == "tag:yaml.org,2002:merge";
        node.text = is_ascii(value) ? value : unmasked(value, is_double_quoted(source_, node.place));
        if (!node.plain) {
            node.text = is_ascii(node.text) ? node.text : repaired_utf8(node.text);
            check_quotes(source_, node.place, open_.empty() ? node.place : place_of_owner(), clues_);
        }
        node.place.length = written_length(source_, node.place, node.text);
        finish(node, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(make(Node::Kind::List, mark, tag), anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(make(Node::Kind::Mapping, mark, tag), anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Node* node;
        YAML::anchor_t anchor;
        bool flow;
        std::size_t first_child;
    };

    static Place place_of(const YAML::Mark& mark) { return {mark.line + 1, mark.pos}; }

    bool awaits_value() const {
        return open_.back().node->is_mapping() && (children_.size() - open_.back().first_child) % 2 == 1;
    }

    // Of the key whose value comes next, or else of the list or mapping that is open.
    Place place_of_owner() const { return awaits_value() ? children_.back()->place : open_.back().node->place; }

    // The parser marks a missing value with the next token, which may be lines away. Its key is a better place.
    Place place_of_gap() const {
        return awaits_value() ? children_.back()->place : place_of_last_dash(source_, document_->nodes.back().place);
    }

    Node& make(Node::Kind kind, const YAML::Mark& mark, const std::string& tag = "?") {
        const Place place = place_of(mark);
        if (last_word_null_ != nullptr && last_word_null_->place.offset == place.offset) {
            last_word_null_->kind = Node::Kind::Empty;  // it was a gap, and the word is this node's
            last_word_null_->text.clear();
        }
        last_word_null_ = nullptr;
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) {
            throw InputError(source_, place, msg("yaml.tag"));
        }
        if (has_tabs_ && clues_.open_brackets.empty() && kind != Node::Kind::Empty) {
            check_indentation(source_, place);
        }
        count(1, 0, place);
        Node& node = document_->nodes.emplace_back();
        node.kind = kind;
        node.place = place;
        node.source = &source_;
        return node;
    }

    void count(std::size_t nodes, int height, Place place) {
        if ((node_count_ += nodes) > kMaxNodes) {
            throw InputError(source_, place, too_many_nodes());
        }
        if (std::ssize(open_) + height > kMaxNesting) {
            throw InputError(source_, place, too_deep());
        }
    }

    void open(Node& node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        node.height = 1;
        count(0, node.height, node.place);
        open_.push_back({&node, anchor, style == YAML::EmitterStyle::Flow, children_.size()});
        if (open_.back().flow) {
            clues_.open_brackets.push_back(node.place);
        }
    }

    void close() {
        const Open closed = open_.back();
        open_.pop_back();
        if (closed.flow) {
            clues_.open_brackets.pop_back();
        }
        Node& node = *closed.node;
        const auto children = std::span(children_).subspan(closed.first_child);
        for (const Node* child : children) {
            node.weight += child->weight;
            node.height = std::max(node.height, child->height + 1);
            node.place.length =
                std::max(node.place.length, child->place.offset + child->place.length - node.place.offset);
        }
        if (const std::size_t bracket = closed.flow ? source_.text.find_first_not_of(
                                                          " \t\n,", node.place.offset + std::max(node.place.length, 1))
                                                    : std::string::npos;
            bracket != std::string::npos && (source_.text[bracket] == ']' || source_.text[bracket] == '}')) {
            node.place.length = static_cast<int>(bracket) + 1 - node.place.offset;
        }
        if (node.is_list()) {
            node.items.assign(children.begin(), children.end());
        } else {
            node.entries = make_entries(children, *problems_);
        }
        children_.resize(closed.first_child);
        finish(node, closed.anchor);
    }

    void finish(const Node& node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            anchors_.resize(std::max(anchors_.size(), anchor + 1));
            anchors_[anchor] = &node;
        }
        attach(node);
    }

    void attach(const Node& node) {
        if (open_.empty()) {
            document_->root = &node;
        } else {
            children_.push_back(&node);
        }
    }

    const Source& source_;
    bool has_tabs_;
    Document* document_ = nullptr;
    Problems* problems_ = nullptr;
    int document_start_ = -1;
    std::size_t node_count_ = 0;
    std::size_t repeated_bytes_ = 0;
    std::vector<Open> open_;
    std::vector<const Node*> children_;  // of all the open nodes, outermost first
    std::vector<const Node*> anchors_;
    Node* last_word_null_ = nullptr;
    SyntaxClues clues_;
};

}  // namespace

void parse_yaml(const std::shared_ptr<const Source>& source, const std::function<void(Document&)>& take) {
    std::istringstream stream(masked(source->text));
    std::optional<YAML::Parser> parser;
    TreeBuilder builder(*source);
    for (bool more = true; more;) {
        Document document;
        document.source = source;
        Problems problems;
        builder.begin(document, problems);
        more = false;
        try {
            problems.attempt([&] {
                try {
                    if (!parser) {
                        refuse_oversized(*source);
                        parser.emplace(stream);
                    }
                    more = parser->HandleNextDocument(builder);
                } catch (const YAML::Exception& error) {
                    throw explain_syntax_error(*source, std::max(0, error.mark.pos), error.msg, builder.clues());
                }
            });
            problems.raise();
        } catch (const InputError& error) {
            document.error = error;
            document.root = more ? document.root : nullptr;
        }
        if (document.error || (document.root != nullptr && !document.root->is_empty())) {
            take(document);
        }
    }
}

Document parse_single(const std::shared_ptr<const Source>& source) {
    std::optional<Document> only;
    parse_yaml(source, [&](Document& document) {
        if (document.error) {
            throw InputError(*document.error);
        }
        if (only) {
            document.root->fail(msg("yaml.second-document"));
        }
        only = std::move(document);
    });
    if (!only) {
        throw InputError(*source, {1, 0}, msg("yaml.empty"));
    }
    return std::move(*only);
}

}  // namespace dust
