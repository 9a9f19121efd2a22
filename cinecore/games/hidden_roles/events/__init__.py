"""What can happen in Hidden Roles. A turn's claim, challenge, answer and outcome make one paragraph."""
