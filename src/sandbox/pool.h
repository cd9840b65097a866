/* The helper processes. Each call borrows one to itself, so no thread waits for another's work. */
#pragma once

#include "sandbox/wire.h"

typedef struct Helper Helper;

/* An idle helper, or a new one that has locked itself down. */
Helper *helper_borrow(GError **error);
void helper_give_back(Helper *helper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Helper, helper_give_back)

/* The slot in which it has compiled this rule, or -1. */
int helper_find_rule(Helper *helper, guint64 serial);

/* Gives the slot, or -1 and a reply that says why not. */
int helper_compile(Helper *helper, guint64 serial, const char *text, Reply *reply);

void helper_forget_rule(Helper *helper, int slot);

/* Sends the order and what follows it. If the reply is REPLY_DONE, `answer` is filled too. */
Reply helper_run(Helper *helper, const BatchOrder *order, const GByteArray *given, void *answer,
                 size_t answer_size);

/* It is ended when it is given back. */
void helper_distrust(Helper *helper);
