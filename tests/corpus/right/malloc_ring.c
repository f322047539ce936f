#include <stdio.h>
#include <stdlib.h>

typedef struct node {
    char data;
    struct node *prev;
    struct node *next;
} Node;

Node *make_ring(int len) {
    Node *list = malloc(sizeof(Node) * len);
    for (int i = 0; i < len; i++) {
        list[i].data = '?';
        list[i].next = &list[(i + 1) % len];
        list[i].prev = &list[(i + len - 1) % len];
    }
    return list;
}

void fail(void) {
    puts("!");
    exit(0);
}

int found_elsewhere(Node *start, char key) {
    for (Node *p = start->next; p != start; p = p->next) {
        if (p->data == key)
            return 1;
    }
    return 0;
}

int main(void) {
    int len, tries;
    scanf("%d%d", &len, &tries);
    Node *head = make_ring(len);
    Node *cur = head;
    while (tries--) {
        int hop;
        char word[4];
        scanf("%d%3s", &hop, word);
        while (hop--)
            cur = cur->prev;
        if (cur->data != '?' && cur->data != word[0])
            fail();
        if (found_elsewhere(cur, word[0]))
            fail();
        cur->data = word[0];
    }
    Node *walk = cur;
    do {
        putchar(walk->data);
        walk = walk->next;
    } while (walk != cur);
    putchar('\n');
    free(head);
    return 0;
}
//~ right
