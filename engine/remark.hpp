#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/card.hpp"
#include "engine/house.hpp"
#include "engine/keywords.hpp"
#include "engine/members.hpp"
#include "engine/rule.hpp"

// Refusals and events are data: the ID of a message, and named facts. words/ makes the sentences.
namespace dust {

// An index that stands for a name.
template <class Of>
struct Named {
    constexpr Named(int index = -1) : id(index) {}
    int id;
};
using PlayerName = Named<struct OfPlayer>;
using AreaName = Named<struct OfArea>;
using UnitName = Named<struct OfUnit>;
using RuleName = Named<struct OfRule>;      // the index of a Rule, for its ID
using ActionName = Named<struct OfAction>;  // the same, for the name of its action
using Count = std::int64_t;

struct UnitCount {
    UnitId unit = kNoUnit;
    int count = 0;
};

struct Keyword {
    std::string_view group;
    std::string_view word;
};

struct Fact {
    std::string_view name;
    // A Rule is a house rule, and stands for its expression.
    std::variant<Count, bool, Card, Keyword, PlayerName, AreaName, UnitName, UnitCount, Rule, RuleName, ActionName,
                 CounterEntry>
        value;
};

// Declares a kind of refusal or event: a struct of up to five facts, and the ID of its entry in words/en.po.
#define DUST_REMARK(Name, id, declarations)                              \
    struct Name {                                                        \
        static constexpr std::string_view kId = id;                      \
        static constexpr std::string_view kDeclarations = #declarations; \
        declarations                                                     \
    }

// What a rule has to say. Making one allocates nothing.
class Remark {
public:
    template <class Facts>
    Remark(Rule of, const Facts& facts) : rule(of), type_(&kType<Facts>) {
        static_assert(sizeof facts <= sizeof bytes_ && std::is_trivially_copyable_v<Facts>);
        std::memcpy(bytes_.data(), &facts, sizeof facts);
    }

    std::string_view id() const { return type_->id; }
    std::vector<Fact> facts() const { return type_->facts_of(*this); }

    // Nothing if it is of another kind.
    template <class Facts>
    std::optional<Facts> as() const {
        if (type_ != &kType<Facts>) {
            return std::nullopt;
        }
        Facts facts;
        std::memcpy(static_cast<void*>(&facts), bytes_.data(), sizeof facts);
        return facts;
    }

    Rule rule;

private:
    struct Type {
        std::string_view id;
        std::vector<Fact> (*facts_of)(const Remark&);
    };

    // Takes "AreaName from;" off the declarations, and gives the fact that name.
    template <class T>
    static Fact next_fact(std::string_view& declarations, const T& value) {
        const std::string_view declaration = declarations.substr(0, declarations.find(';'));
        declarations.remove_prefix(declaration.size() + 1);
        const std::string_view name = declaration.substr(declaration.rfind(' ') + 1);
        if constexpr (std::is_enum_v<T> && !std::is_same_v<T, Rule>) {
            return {name, Keyword{kWordGroup<T>, word(value)}};
        } else {
            return {name, value};
        }
    }

    template <class Facts>
    static std::vector<Fact> facts_of(const Remark& remark) {
        std::string_view declarations = Facts::kDeclarations;
        return std::apply([&](const auto&... values) { return std::vector<Fact>{next_fact(declarations, values)...}; },
                          members_of(*remark.as<Facts>()));
    }

    template <class Facts>
    static constexpr Type kType{Facts::kId, facts_of<Facts>};

    const Type* type_;
    std::array<std::byte, 40> bytes_;
};

// What `apply` did, each with the rule that caused it.
using Events = std::vector<Remark>;

}  // namespace dust
