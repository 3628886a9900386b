#include "dsl/yaml/tree.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <span>
#include <utility>

#include "dsl/source/limits.hpp"
#include "dsl/yaml/encoding.hpp"
#include "dsl/yaml/mapping.hpp"
#include "dsl/yaml/masking.hpp"
#include "dsl/yaml/parser_text.hpp"
#include "dsl/yaml/syntax.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::size_t bytes_in(const Node& node) {
    std::size_t bytes = node.text().size();
    for (const Node* item : node.items()) {
        bytes += bytes_in(*item);
    }
    for (const Node::Entry& entry : node.entries()) {
        bytes += entry.key->text().size() + bytes_in(*entry.value);
    }
    return bytes;
}

// yaml-cpp's own tree has linear look-ups, no merges and no check for duplicates, so ours is built from its events.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(const Source& source, const ParserText& text)
        : source_(source), text_(text), has_tabs_(source.text.find('\t') != std::string::npos) {}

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
        clues_.document_start = place_of(mark).offset;
    }
    void OnDocumentEnd() override { children_.shrink_to_fit(); }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Node& node = make(mark);
        // `Null` may be somebody's name, so it is kept as the word that it is.
        if (const std::string_view word = null_word_at(source_, node.place); !word.empty()) {
            node.set_text(word, true);
            last_word_null_ = &node;
        } else if (!open_.empty()) {
            node.place = place_of_gap(node.place);
        }
        finish({&node}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (anchor >= anchors_.size() || anchors_[anchor].node == nullptr) {
            throw InputError(source_, place_of(mark), msg("yaml.alias-in-anchor"));
        }
        const Finished& anchored = anchors_[anchor];
        count(anchored.weight, anchored.height, place_of(mark));
        if ((repeated_bytes_ += bytes_in(*anchored.node)) > kMaxRepeatedBytes) {
            throw InputError(source_, place_of(mark), msg("limit.repeated-text", {{"limit", kMaxRepeatedBytes >> 20}}));
        }
        finish(anchored, YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (text_.is_added(mark.pos) && !open_.empty() && open_.back().first_child == children_.size()) {
            added_mapping_ = take_open().anchor;
            --node_count_;
            return;
        }
        Node& node = make_written(mark, tag);
        const bool plain = tag == "?" || tag == "tag:yaml.org,2002:merge";
        if (is_ascii(value)) {
            node.set_text(kept(value, node.place), plain);
        } else {
            const std::string text = unmasked(value, is_double_quoted(source_, node.place));
            node.set_text(kept(plain ? text : repaired_utf8(text), node.place), plain);
        }
        if (!plain) {
            check_quotes(source_, node.place, open_.empty() ? node.place : place_of_owner(), clues_);
        }
        node.place.length = written_length(source_, node.place, node.text());
        finish({&node}, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(make_written(mark, tag), anchor, style).set_items({});
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(make_written(mark, tag), anchor, style).set_entries({});
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override {
        if (!std::exchange(added_mapping_ends_, false)) {
            close();
        }
    }

private:
    struct Finished {
        const Node* node = nullptr;
        int weight = 1;  // nodes in all, once aliases are expanded
        int height = 0;
    };

    struct Open {
        Node* node;
        YAML::anchor_t anchor;
        bool flow;
        std::size_t first_child;
        std::size_t nodes_before;
        std::optional<YAML::anchor_t> added_mapping;
        int height = 1;
    };

    Place place_of(const YAML::Mark& mark) const { return {mark.line + 1, text_.source_offset(mark.pos)}; }

    // Most text stands in the source just as it reads, perhaps after a quote, and needs no copy.
    std::string_view kept(std::string_view text, Place place) const {
        const std::string_view whole = source_.text;
        const auto offset = static_cast<std::size_t>(place.offset);
        for (const std::size_t start : {offset, offset + 1}) {
            if (const std::string_view written = whole.substr(std::min(start, whole.size()), text.size());
                written == text) {
                return written;
            }
        }
        return {document_->store.copy<char>(text).data(), text.size()};
    }

    bool awaits_value() const {
        return open_.back().node->is_mapping() && (children_.size() - open_.back().first_child) % 2 == 1;
    }

    // Of the key whose value comes next, or else of the list or mapping that is open.
    Place place_of_owner() const { return awaits_value() ? children_.back()->place : open_.back().node->place; }

    // The parser marks a missing value with the next token, which may be lines away. Its key is a better place.
    Place place_of_gap(Place next) const {
        return awaits_value() ? children_.back()->place : place_of_last_dash(source_, next);
    }

    Node& make(const YAML::Mark& mark) {
        const Place place = place_of(mark);
        if (last_word_null_ != nullptr && last_word_null_->place.offset == place.offset) {
            last_word_null_->set_empty();  // it was a gap, and the word is this node's
        }
        last_word_null_ = nullptr;
        count(1, 0, place);
        Node& node = document_->store.make<Node>(1).front();
        node.place = place;
        node.source = &source_;
        return node;
    }

    Node& make_written(const YAML::Mark& mark, const std::string& tag) {
        Node& node = make(mark);
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) {
            node.fail(msg("yaml.tag"));
        }
        if (has_tabs_ && clues_.open_brackets.empty()) {
            check_indentation(source_, node.place);
        }
        return node;
    }

    void count(std::size_t nodes, int height, Place place) {
        if (added_mapping_ends_) {
            throw InputError(source_, place, msg("yaml.misfit"));  // only the added key has made room for this
        }
        if ((node_count_ += nodes) > kMaxNodes) {
            throw InputError(source_, place, too_many_nodes());
        }
        if (std::ssize(open_) + height > kMaxNesting) {
            throw InputError(source_, place, too_deep());
        }
    }

    Node& open(Node& node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        count(0, 1, node.place);
        open_.push_back({&node, anchor, style == YAML::EmitterStyle::Flow, children_.size(), node_count_ - 1,
                         std::exchange(added_mapping_, std::nullopt)});
        if (open_.back().flow) {
            clues_.open_brackets.push_back(node.place);
        }
        return node;
    }

    Open take_open() {
        const Open taken = open_.back();
        open_.pop_back();
        if (taken.flow) {
            clues_.open_brackets.pop_back();
        }
        return taken;
    }

    void close() {
        const Open closed = take_open();
        Node& node = *closed.node;
        const auto children = std::span<const Node* const>(children_).subspan(closed.first_child);
        for (const Node* child : children) {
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
            node.set_items(document_->store.copy(children));
        } else {
            node.set_entries(make_entries(children, document_->store, *problems_));
        }
        children_.resize(closed.first_child);
        const Finished finished{&node, static_cast<int>(node_count_ - closed.nodes_before), closed.height};
        finish(finished, closed.anchor);
        if (closed.added_mapping) {
            note_anchor(finished, *closed.added_mapping);
            added_mapping_ends_ = true;
        }
    }

    void note_anchor(const Finished& finished, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            anchors_.resize(std::max(anchors_.size(), anchor + 1));
            anchors_[anchor] = finished;
        }
    }

    void finish(const Finished& finished, YAML::anchor_t anchor) {
        note_anchor(finished, anchor);
        if (open_.empty()) {
            document_->root = finished.node;
        } else {
            children_.push_back(finished.node);
            open_.back().height = std::max(open_.back().height, finished.height + 1);
        }
    }

    const Source& source_;
    const ParserText& text_;
    bool has_tabs_;
    Document* document_ = nullptr;
    Problems* problems_ = nullptr;
    int document_start_ = -1;
    std::size_t node_count_ = 0;
    std::size_t repeated_bytes_ = 0;
    std::vector<Open> open_;
    std::vector<const Node*> children_;  // of all the open nodes, outermost first
    std::vector<Finished> anchors_;
    // A key that ParserText has added makes a mapping, which is left out. This is its anchor, until its bracket opens.
    std::optional<YAML::anchor_t> added_mapping_;
    bool added_mapping_ends_ = false;  // with the next event
    Node* last_word_null_ = nullptr;
    SyntaxClues clues_;
};

}  // namespace

void parse_yaml(const std::shared_ptr<const Source>& source, const std::function<void(Document&)>& take) {
    std::optional<ParserText> text;
    try {
        text.emplace(*source);
    } catch (const InputError& error) {
        Document refused{source, {}, nullptr, error};
        take(refused);
        return;
    }
    std::optional<YAML::Parser> parser;
    TreeBuilder builder(*source, *text);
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
                        parser.emplace(text->stream());
                    }
                    more = parser->HandleNextDocument(builder);
                } catch (const YAML::Exception& error) {
                    throw explain_syntax_error(*source, text->source_offset(error.mark.pos), error.msg,
                                               builder.clues());
                }
            });
            problems.raise();
        } catch (const InputError& error) {
            document.error = error;
            document.root = more ? document.root : nullptr;
        }
        // The parser keeps 40 bytes for each line, which are given back before the last document is read.
        if (more && !*parser) {
            more = false;
            parser.reset();
            text->release_stream();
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
