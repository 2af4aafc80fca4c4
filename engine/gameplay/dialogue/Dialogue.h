#pragma once

#include "gameplay/dialogue/DialogueState.h"
#include "sim/Action.h"
#include "sim/Event.h"

namespace lapidary {

struct Feature;
struct Snapshot;

namespace actions {

/// `x` is the choice from 1, or 0 after a line. Unless `y` is 0, it is the serial number of what it answers.
inline constexpr ActionType advanceDialogue{33, "advanceDialogue", ActionType::Form::Numbers};

} // namespace actions

namespace events {

inline constexpr EventType dialogueLine{
    "dialogueLine", EventSubject::Any, "speaker:string? text:string tags:string[] node:string entity:Entity?",
    "A [conversation](dialogue.md) shows a line, and waits. Its subject is the speaker."};
inline constexpr EventType dialogueChoices{
    "dialogueChoices", EventSubject::Any, "choices:table[] node:string entity:Entity?",
    "It offers options, each with its `text`, `enabled` and `tags`, and waits. Its subject is the node."};
inline constexpr EventType dialogueCommand{
    "dialogueCommand", EventSubject::Any,
    "name:string arguments:string[] text:string node:string entity:Entity?",
    "It has come to a command, and goes on once the rules have answered. Its subject is the name."};
inline constexpr EventType dialogueEnd{"dialogueEnd", EventSubject::Any, "node:string entity:Entity?",
                                       "It is over. Its subject is the node that it began at."};

} // namespace events

/// Conversations in Yarn Spinner's language.
[[nodiscard]] Feature dialogueFeature();

/// Has a conversation begin in place of any other, when the dialogue next has its turn. Throws Error if the
/// game lacks the node.
void startTalk(World& world, Talk talk);
/// Whether one is under way or about to begin.
[[nodiscard]] bool isTalking(const World& world);

/// Runs the conversation until it waits, and lets the rules answer each of its events on the way.
void runDialogue(World& world);

/// Null unless a conversation is under way.
[[nodiscard]] const DialogueState* dialogueIn(const Snapshot& snapshot);

} // namespace lapidary
