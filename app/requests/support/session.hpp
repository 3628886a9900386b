#pragma once

#include <functional>
#include <string>
#include <type_traits>

#include "app/requests/answer.hpp"
#include "checkers/parallel.hpp"
#include "dsl/workspace/loader.hpp"

namespace dust {

// One request while it is being answered: its workspace, and the reply so far.
class Session {
public:
    Session(const Context& context, Reply& reply);

    const Workspace& workspace() const { return workspace_; }
    Files& files() const { return workspace_.files(); }
    const Log& log() const { return workspace_.log(); }
    const Language& language() const { return context_.language; }
    Reply& reply() const { return reply_; }

    // With the ruleset `rules`, if one is named, in place of `standard`.
    DocumentLoader loader(const std::string& rules) const;
    // That ruleset, or else `standard`.
    SharedRules ruleset(const std::string& rules) const { return loader(rules).base_rules(); }

    // It tells the front end, and stops the work once that is cancelled. Empty if the front end does neither.
    Progress progress(Message what) const;

    void warn(const std::string& file, const Message& message) const { workspace_.warnings().add(file, message); }
    void conclude(bool held) const { reply_.conclusion = held ? Conclusion::Held : Conclusion::Failed; }
    // Ends a request whose obstacles leave nothing to report.
    [[noreturn]] void give_up(Message note) const;

    // Throws InputError, before any long work, for an output that would replace an input.
    // An input that is read later is refused then.
    void check_output(const std::string& path) const;

private:
    const Context& context_;
    Reply& reply_;
    Workspace workspace_;
};

// Whatever `work` throws becomes part of the reply.
void run_session(const Context& context, Reply& reply, const std::function<void(const Session&)>& work);

// `work` takes a Session, and returns a report or throws InputError.
template <class Work>
auto answer_with(const Context& context, const Work& work) {
    Answer<std::invoke_result_t<Work, const Session&>> answer;
    run_session(context, answer, [&](const Session& session) { answer.report.emplace(work(session)); });
    return answer;
}

// For a request whose parts do not go together.
[[noreturn]] inline void refuse_request(const Message& message) {
    throw InputError("", message);
}

}  // namespace dust
