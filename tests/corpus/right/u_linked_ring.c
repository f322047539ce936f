#include <stdio.h>
#include <stdlib.h>

typedef struct node {
	char data;
	struct node *next;
	struct node *prev;
} Node;

Node *make_ring(int len) {
	Node *head = malloc(sizeof(Node));
	Node *tail = head;
	head->data = '?';
	for (int i = 1; i < len; i++) {
		Node *fresh = malloc(sizeof(Node));
		fresh->data = '?';
		fresh->prev = tail;
		tail->next = fresh;
		tail = fresh;
	}
	tail->next = head;
	head->prev = tail;
	return head;
}

void give_up(void) {
	printf("!");
	exit(0);
}

int main(void) {
	int len, turns;
	scanf("%d %d", &len, &turns);
	Node *cur = make_ring(len);
	for (int t = 0; t < turns; t++) {
		int cnt;
		scanf("%d", &cnt);
		int ch = getchar();
		while (ch < 'A' || ch > 'Z')
			ch = getchar();
		for (int j = 0; j < cnt; j++)
			cur = cur->prev;
		for (Node *p = cur->next; p != cur; p = p->next) {
			if (p->data == ch)
				give_up();
		}
		if (cur->data != '?' && cur->data != ch)
			give_up();
		cur->data = ch;
	}
	Node *walk = cur;
	do {
		putchar(walk->data);
		walk = walk->next;
	} while (walk != cur);
	return 0;
}
//~ right
